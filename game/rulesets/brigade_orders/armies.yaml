# Army lists, as docs/armies.md explains. The limits are for an army of these points.
points: 280

common:
  Chief:       {kind: commander_in_chief, quality: [average, excellent], most: 1, unique: true}
  General:     {kind: general}
  Brigadier:   {kind: brigadier, quality: [average, excellent]}
  Line:        {kind: foot, figures: [16, 20], usual: 5}
  Elite:       {kind: foot, grade: elite, most: 2, usual: 1}
  Second line: {kind: foot, grade: second_line, figures: [16, 20], usual: 2}
  Skirmishers: {kind: skirmishers, figures: [9, 12], most: 2, usual: 1.4}
  Cavalry:     {kind: cavalry, figures: [8, 10], most: 2, usual: 1.2}
  Guns:        {kind: guns, most: 2, usual: 1.4}

lists:
  british:
    title: British
    colour: red
    note: The King's army in America, 1776 to 1781. It is small and very good, and wins with the bayonet.
    enemies: [continental, southern, french]
    entries:
      Commander-in-chief:
        {kind: commander_in_chief, quality: [average, excellent], most: 1, unique: true, names: [Cornwallis]}
      Divisional general:
        {kind: general, quality: [average, poor, excellent], division: [1, 2, 3, 4], most: 1, names: [Clinton, Percy, Grant, Phillips]}
      Brigadier:
        {kind: brigadier, quality: [average, excellent], division: [0, 1, 2, 3, 4],
         names: [Webster, O'Hara, Leslie, Grey, Agnew, Mathew, Rawdon, Fraser, Mawhood]}
      Regiment of foot:
        {kind: foot, figures: [16, 12, 20], least: 3, most: 10, usual: 5,
         names: [23rd Foot, 33rd Foot, 71st Highlanders, 17th Foot, 40th Foot, 42nd Highlanders, 4th Foot, 64th Foot, 63rd Foot, 55th Foot, 27th Foot]}
      Guards and flank battalions:
        {kind: foot, grade: elite, figures: [16, 20, 24], most: 4, usual: 2.2,
         names: [1st Grenadiers, 1st Guards, 1st Light Infantry, 2nd Grenadiers, 2nd Guards, 2nd Light Infantry]}
      Light companies:
        {kind: skirmishers, grade: [elite, line], figures: [9, 6, 12], most: 2, usual: 1, names: [Guards Light Company, Fraser's Marksmen]}
      Ferguson's rifles:
        {kind: skirmishers, weapon: rifle, figures: 6, most: 1, unique: true, usual: 0.3, names: [Ferguson's Rifles]}
      Light dragoons:
        {kind: cavalry, grade: [line, elite], figures: [8, 6], most: 2, usual: 0.9, names: [17th Light Dragoons, 16th Light Dragoons]}
      Royal Artillery:
        {kind: guns, grade: [line, elite], most: 2, usual: 1.2, names: [1st Battery, 2nd Battery, 3rd Battery]}

  continental:
    title: Continentals
    colour: blue
    note: Washington's main army, after Valley Forge. It has regiments of every grade, good guns, and riflemen.
    enemies: [british, hessian]
    entries:
      Commander-in-chief:
        {kind: commander_in_chief, quality: [excellent, average], most: 1, unique: true, names: [Washington]}
      Divisional general:
        {kind: general, quality: [average, poor, excellent], division: [1, 2, 3, 4], most: 1, names: [Greene, Stirling, Lafayette, Sullivan]}
      Brigadier:
        {kind: brigadier, quality: [average, poor, excellent], division: [0, 1, 2, 3, 4],
         names: [Wayne, Smallwood, Maxwell, Muhlenberg, Weedon, Glover, Poor, Learned, Varnum]}
      Veteran Continentals:
        {kind: foot, figures: [16, 12, 20], least: 1, most: 6, usual: 3,
         names: [1st Maryland, Delaware, 1st Pennsylvania, 2nd New York, 1st New Hampshire, 3rd Virginia, 2nd Rhode Island]}
      New Continentals:
        {kind: foot, grade: second_line, figures: [16, 12, 20], bayonets: [true, false], least: 2, most: 8, usual: 4,
         names: [2nd Maryland, 4th Virginia, 5th Virginia, 3rd New Jersey, 7th Pennsylvania, 4th Connecticut, 9th Massachusetts, 1st North Carolina]}
      Light infantry:
        {kind: foot, grade: elite, figures: [12, 16], most: 1, usual: 0.6, names: [Vose's Light Infantry, Gimat's Light Infantry]}
      Militia:
        {kind: foot, grade: militia, bayonets: false, figures: [16, 20, 24], most: 3, usual: 1, names: [Jersey Militia, Philadelphia Associators, Maryland Militia]}
      Riflemen:
        {kind: skirmishers, weapon: rifle, bayonets: false, grade: [line, elite], figures: [9, 6, 12], most: 2, usual: 1.4, names: [Morgan's Rifles, Hand's Rifles, Miles's Rifles]}
      Light dragoons:
        {kind: cavalry, grade: [line, second_line], figures: [6, 8], most: 2, usual: 0.7, names: [Baylor's Dragoons, Sheldon's Dragoons, Moylan's Dragoons]}
      Artillery:
        {kind: guns, most: 3, usual: 1.7, names: [Lamb's Artillery, Crane's Artillery, Proctor's Artillery, Harrison's Artillery]}

  southern:
    title: Southern patriots
    colour: green
    note: The Carolinas in 1780 and 1781. Militia and riflemen stand round a core of regulars and some fine horse.
    enemies: [british, hessian]
    entries:
      Commander-in-chief:
        {kind: commander_in_chief, quality: [excellent, average, poor], most: 1, unique: true, names: [Greene]}
      Divisional general:
        {kind: general, quality: [average, excellent], division: [1, 2, 3, 4], most: 1, names: [Morgan, Huger, De Kalb]}
      Brigadier:
        {kind: brigadier, quality: [average, poor, excellent], division: [0, 1, 2, 3, 4],
         names: [Pickens, Marion, Sumter, Stevens, Lawson, Williams, Butler, Eaton, Howard]}
      Militia:
        {kind: foot, grade: militia, bayonets: false, figures: [20, 16, 24], least: 2, most: 14, usual: 1.2,
         names: [Augusta Militia, Rockbridge Militia, Rowan Militia, Mecklenburg Militia, Spartan Regiment, Fair Forest Militia, Guilford Militia, Surry Militia]}
      New levies:
        {kind: foot, grade: levy, bayonets: false, figures: [24, 16, 20], most: 4, usual: 0.2, names: [Halifax Levies, Hillsborough Levies, Edenton Levies]}
      Continentals:
        {kind: foot, grade: [line, elite, second_line], figures: [16, 12, 20], most: 6, usual: 4, names: [1st Maryland, 2nd Maryland, 4th Virginia, 5th Virginia, Delaware]}
      Overmountain men:
        {kind: foot, grade: second_line, weapon: rifle, bayonets: false, figures: [12, 16], most: 3, usual: 1, names: [Shelby's Men, Sevier's Men, Cleveland's Men]}
      Riflemen:
        {kind: skirmishers, weapon: rifle, bayonets: false, grade: [second_line, line], figures: [9, 6, 12], least: 1, most: 4, usual: 1.8,
         names: [Lynch's Rifles, Campbell's Rifles, McDowell's Rifles, Cunningham's Rifles]}
      Dragoons:
        {kind: cavalry, grade: [elite, line], figures: [6, 8], most: 2, usual: 1.2, names: [Washington's Dragoons, Lee's Legion]}
      Mounted militia:
        {kind: cavalry, grade: militia, figures: [8, 6, 10], most: 2, usual: 0.9, names: [McCall's Horse, Horry's Horse, Hampton's Horse]}
      Artillery:
        {kind: guns, grade: [second_line, line], most: 1, usual: 0.6, names: [Singleton's Guns, Finley's Guns]}

  hessian:
    title: Hessians
    colour: black
    note: The German corps in British pay, 1776 to 1778. Its big regiments are slowly led, behind guns and a screen of jägers.
    enemies: [continental, southern, french]
    entries:
      Commander-in-chief:
        {kind: commander_in_chief, quality: [average, poor], most: 1, unique: true, names: [Knyphausen]}
      Divisional general:
        {kind: general, quality: [average, poor], division: [1, 2, 3, 4], most: 1, names: [Heister, Riedesel, Lossberg]}
      Brigadier:
        {kind: brigadier, quality: [average, poor], division: [0, 1, 2, 3, 4],
         names: [Donop, Rall, Stirn, Mirbach, Specht, Breymann, Gall, Baum, Wurmb]}
      Musketeers and fusiliers:
        {kind: foot, figures: [24, 20], least: 3, most: 9, usual: 5,
         names: [Bose, Erbprinz, Ditfurth, Prinz Carl, Leib Regiment, Trümbach, Wutginau, Rhetz, Hesse-Hanau]}
      Grenadiers:
        {kind: foot, grade: elite, figures: [20, 16], most: 3, usual: 1.3, names: [Linsing Grenadiers, Minnigerode Grenadiers, Block Grenadiers, Köhler Grenadiers]}
      Garrison regiments:
        {kind: foot, grade: second_line, figures: [20, 24], most: 3, usual: 1, names: [Huyn, Bünau, Stein, Wissenbach]}
      Jägers:
        {kind: skirmishers, weapon: rifle, bayonets: false, grade: [elite, line], figures: [9, 6, 12], most: 3, usual: 1.6, names: [Ewald's Jägers, Wreden's Jägers, Ansbach Jägers]}
      Mounted jägers:
        {kind: cavalry, figures: 6, most: 1, usual: 0.3, names: [Mounted Jägers]}
      Artillery:
        {kind: guns, least: 1, most: 3, usual: 1.8, names: [Pausch's Battery, 2nd Battery, 3rd Battery]}

  french:
    title: French
    colour: white
    note: Rochambeau's expedition of 1780 and 1781. It is all regulars, with the best artillery in America and no rifles.
    enemies: [british, hessian]
    entries:
      Commander-in-chief:
        {kind: commander_in_chief, quality: [excellent, average], most: 1, unique: true, names: [Rochambeau]}
      Divisional general:
        {kind: general, quality: [average, excellent], division: [1, 2, 3, 4], most: 1, names: [Vioménil, Chastellux, Saint-Simon]}
      Brigadier:
        {kind: brigadier, quality: [average, excellent], division: [0, 1, 2, 3, 4], names: [Choisy, Custine, Lauzun, Laval, Noailles, Béville, Dillon]}
      Fusiliers:
        {kind: foot, figures: [20, 16, 24], least: 4, most: 10, usual: 6,
         names: [Bourbonnais, Soissonnais, Saintonge, Royal Deux-Ponts, Gâtinais, Agénois, Touraine]}
      Grenadiers:
        {kind: foot, grade: elite, figures: [12, 16], most: 2, usual: 1, names: [1er Grenadiers, 2e Grenadiers]}
      Chasseurs:
        {kind: skirmishers, grade: [line, elite], figures: [9, 12], most: 2, usual: 0.9, names: [1er Chasseurs, 2e Chasseurs]}
      Hussars:
        {kind: cavalry, grade: [line, elite], figures: [8, 10, 12], most: 2, usual: 1.3, names: [1er Hussards de Lauzun, 2e Hussards de Lauzun]}
      Artillery:
        {kind: guns, grade: [elite, line], least: 1, most: 3, usual: 2, names: [Auxonne Artillery, Metz Artillery]}
