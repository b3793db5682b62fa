# Army lists, as docs/armies.md explains. The limits are for an army of these points.
points: 280

common:
  Commander:        {kind: commander, staff: [8, 9]}
  Line infantry:    {kind: line_infantry, size: [standard, large], usual: 5}
  Light infantry:   {kind: light_infantry, usual: 1.2}
  Grenadiers:       {kind: grenadiers, most: 2, usual: 0.8}
  Militia:          {kind: militia, most: 2, usual: 0.5}
  Skirmish company: {kind: skirmish_company, most: 1, usual: 0.6}
  Light cavalry:    {kind: light_cavalry, usual: 1.2}
  Dragoons:         {kind: dragoons, usual: 0.8}
  Heavy cavalry:    {kind: heavy_cavalry, most: 2, usual: 0.5}
  Field battery:    {kind: field_battery, most: 3, usual: 1.4}
  Horse battery:    {kind: horse_battery, most: 1, usual: 0.4}

lists:
  french:
    title: French
    colour: blue
    note: The Grande Armée of 1806 to 1812. It has the best staff, skirmishers in plenty, and guns of every weight.
    enemies: [british, austrian, russian, spanish]
    entries:
      Général:
        {kind: commander, staff: [9, 8], names: [Friant, Morand, Gudin, Saint-Hilaire, Legrand, Compans, Lasalle, Nansouty, Montbrun]}
      Infanterie de ligne:
        {kind: line_infantry, size: [standard, small, large], least: 3, most: 10, usual: 5,
         names: [57e Ligne, 12e Ligne, 21e Ligne, 25e Ligne, 30e Ligne, 33e Ligne, 48e Ligne, 61e Ligne, 85e Ligne, 108e Ligne, 111e Ligne, 18e Ligne]}
      Infanterie légère:
        {kind: light_infantry, size: [standard, large], most: 4, usual: 1.8, names: [13e Léger, 7e Léger, 10e Léger, 15e Léger, 9e Léger, 26e Léger]}
      Grenadiers réunis:
        {kind: grenadiers, size: [standard, small], most: 2, usual: 0.5, names: [1er Grenadiers réunis, 2e Grenadiers réunis, 3e Grenadiers réunis]}
      Old Guard:
        {kind: guards, most: 1, usual: 0.3, names: [Grenadiers à pied, Chasseurs à pied]}
      Voltigeurs:
        {kind: skirmish_company, most: 3, usual: 1.2, names: [1er Voltigeurs, 2e Voltigeurs, 3e Voltigeurs, 4e Voltigeurs]}
      Hussars and chasseurs:
        {kind: light_cavalry, size: [standard, small], most: 3, usual: 1.1, names: [5e Hussards, 7e Hussards, 1er Chasseurs, 12e Chasseurs, 20e Chasseurs]}
      Dragoons:
        {kind: dragoons, size: [standard, small], most: 3, usual: 0.7, names: [4e Dragons, 7e Dragons, 20e Dragons, 23e Dragons]}
      Cuirassiers:
        {kind: heavy_cavalry, size: [standard, large], most: 2, usual: 0.7, names: [1er Cuirassiers, 5e Cuirassiers, 10e Cuirassiers, 1er Carabiniers]}
      Foot battery:
        {kind: field_battery, most: 2, usual: 1.1, names: [1re Batterie, 2e Batterie, 3e Batterie, 4e Batterie]}
      Reserve battery:
        {kind: heavy_battery, most: 1, usual: 0.4, names: [Batterie de réserve]}
      Horse battery:
        {kind: horse_battery, most: 1, usual: 0.5, names: [Batterie à cheval]}

  british:
    title: British
    colour: red
    note: The Peninsular army of 1808 to 1812. Its infantry is steady and it alone has many rifles, but horse and guns are few.
    enemies: [french]
    entries:
      Brigadier:
        {kind: commander, staff: [8, 9], names: [Hill, Picton, Craufurd, Cole, Pakenham, Leith, Cotton, Le Marchant, Kempt]}
      Line battalion:
        {kind: line_infantry, size: [standard, small, large], least: 3, most: 10, usual: 5,
         names: [88th Foot, 45th Foot, 28th Foot, 48th Foot, 57th Foot, 29th Foot, 3rd Foot, 9th Foot, 27th Foot, 40th Foot, 5th Foot, 50th Foot]}
      Highlanders and fusiliers:
        {kind: grenadiers, size: [standard, large], most: 3, usual: 1.2, names: [42nd Highlanders, 7th Fusiliers, 79th Highlanders, 23rd Fusiliers, 92nd Highlanders]}
      Light battalion:
        {kind: light_infantry, size: [standard, large], most: 3, usual: 1.2, names: [52nd Light, 43rd Light, 71st Light, 1st Caçadores, 3rd Caçadores]}
      Foot Guards:
        {kind: guards, size: [standard, large], most: 2, usual: 0.6, names: [Coldstream Guards, 3rd Guards, 1st Guards]}
      Rifles:
        {kind: rifles, most: 3, usual: 1.5, names: [95th Rifles, 60th Rifles, Brunswick Oels]}
      Light company:
        {kind: skirmish_company, most: 2, usual: 0.7, names: [1st Light Company, 2nd Light Company, 3rd Light Company]}
      Light dragoons:
        {kind: light_cavalry, size: [standard, small], most: 2, usual: 1.1, names: [14th Light Dragoons, 16th Light Dragoons, 1st KGL Hussars, 13th Light Dragoons]}
      Heavy dragoons:
        {kind: dragoons, size: [standard, small], most: 2, usual: 0.7, names: [Royal Dragoons, 5th Dragoon Guards, 4th Dragoons]}
      Foot battery:
        {kind: field_battery, most: 1, usual: 0.8, names: [Lawson's battery, Sympher's battery, Cleeves' battery]}
      Horse artillery:
        {kind: horse_battery, most: 1, usual: 0.5, names: [Ross's troop, Bull's troop, Lefebure's troop]}

  austrian:
    title: Austrians
    colour: white
    note: The army of Aspern and Wagram, in 1809. Its battalions are big and its horse is fine, but its generals are slow.
    enemies: [french]
    entries:
      General:
        {kind: commander, staff: [7, 8], names: [Hiller, Bellegarde, Hohenzollern, Rosenberg, Klenau, Kolowrat, Liechtenstein, Nordmann, Radetzky]}
      Line battalion:
        {kind: line_infantry, size: [large, standard], least: 2, most: 9, usual: 4.5,
         names: [Deutschmeister, Erzherzog Karl, Zach, Klebek, Kerpen, Gyulai, Splényi, Benjowsky, Vogelsang, Erbach, Argenteau, Stain]}
      Grenzer:
        {kind: light_infantry, size: [standard, small], most: 2, usual: 0.8, names: [Broder Grenzer, Gradiscaner Grenzer, Peterwardeiner Grenzer]}
      Grenadiers:
        {kind: grenadiers, most: 3, usual: 1, names: [Leiningen Grenadiers, Scovaud Grenadiers, Puteany Grenadiers, Brzezinski Grenadiers]}
      Landwehr:
        {kind: militia, size: [standard, large, small], most: 4, usual: 1.4, names: [1st Vienna Landwehr, 2nd Vienna Landwehr, Moravian Landwehr, Bohemian Landwehr]}
      Jäger:
        {kind: rifles, most: 1, usual: 0.4, names: [1st Jäger, 2nd Jäger]}
      Hussars and uhlans:
        {kind: light_cavalry, size: [large, standard], most: 3, usual: 1.1, names: [Stipsicz Hussars, Kienmayer Hussars, Schwarzenberg Uhlans, Blankenstein Hussars]}
      Dragoons:
        {kind: dragoons, size: [standard, large], most: 2, usual: 0.6, names: [Riesch Dragoons, Levenehr Dragoons, Knesevich Dragoons]}
      Cuirassiers:
        {kind: heavy_cavalry, most: 2, usual: 0.7, names: [Kaiser Cuirassiers, Albert Cuirassiers, Sommariva Cuirassiers]}
      Brigade battery:
        {kind: light_battery, most: 2, usual: 1, names: [1st Brigade Battery, 2nd Brigade Battery, 3rd Brigade Battery]}
      Position battery:
        {kind: field_battery, most: 2, usual: 0.7, names: [1st Position Battery, 2nd Position Battery]}

  russian:
    title: Russians
    colour: green
    note: The army of Borodino, in 1812. It stands behind more heavy guns than any other, with Cossacks on its flanks.
    enemies: [french]
    entries:
      General:
        {kind: commander, staff: [8, 7], names: [Raevsky, Dokhturov, Konovnitsyn, Neverovsky, Paskevich, Vorontsov, Uvarov, Platov, Baggovut]}
      Musketeers:
        {kind: line_infantry, size: [standard, small], least: 3, most: 10, usual: 4.5,
         names: [Poltava, Smolensk, Orel, Ladoga, Nizhny Novgorod, Simbirsk, Odessa, Tarnopol, Vilna, Murom, Revel, Chernigov]}
      Jägers:
        {kind: light_infantry, size: [standard, small], most: 3, usual: 1.3, names: [1st Jägers, 6th Jägers, 20th Jägers, 49th Jägers]}
      Grenadiers:
        {kind: grenadiers, most: 4, usual: 1.3, names: [Pavlov Grenadiers, Kiev Grenadiers, Astrakhan Grenadiers, Fanagoria Grenadiers]}
      Life Guards:
        {kind: guards, most: 1, usual: 0.4, names: [Izmailovsky, Preobrazhensky, Semyonovsky]}
      Opolchenie:
        {kind: militia, size: [large, standard], most: 2, usual: 0.5, names: [Moscow Opolchenie, Smolensk Opolchenie]}
      Cossacks:
        {kind: light_cavalry, size: small, most: 4, usual: 1.3, names: [Ataman Cossacks, Ilovaisky's Cossacks, Grekov's Cossacks, Karpov's Cossacks]}
      Hussars:
        {kind: light_cavalry, size: [standard, large], most: 2, usual: 0.5, names: [Akhtyrka Hussars, Sumy Hussars, Mariupol Hussars]}
      Dragoons:
        {kind: dragoons, most: 2, usual: 0.5, names: [Kharkov Dragoons, Pskov Dragoons, Kiev Dragoons]}
      Cuirassiers:
        {kind: heavy_cavalry, most: 2, usual: 0.4, names: [Chevalier Guard, Glukhov Cuirassiers, Novgorod Cuirassiers]}
      Position battery:
        {kind: heavy_battery, least: 1, most: 3, usual: 1.6, names: [1st Position Battery, 2nd Position Battery, 3rd Position Battery]}
      Light battery:
        {kind: field_battery, most: 2, usual: 1, names: [1st Light Battery, 2nd Light Battery]}
      Horse battery:
        {kind: horse_battery, most: 1, usual: 0.4, names: [1st Horse Battery, Don Horse Battery]}

  spanish:
    title: Spanish
    colour: yellow
    note: The armies of 1808 to 1812, from Bailén to Albuera. They are many, and cheap, and hard to move.
    enemies: [french]
    entries:
      General:
        {kind: commander, staff: [7, 8], names: [Castaños, Reding, Zayas, Lardizábal, Ballesteros, Coupigny, Blake, Alburquerque, Morillo]}
      Regulars:
        {kind: line_infantry, size: [standard, small], least: 1, most: 6, usual: 3, names: [Irlanda, Murcia, Zaragoza, Toledo, África, Burgos, Corona, Hibernia]}
      Provincials and volunteers:
        {kind: militia, size: [standard, small, large], least: 3, most: 12, usual: 5,
         names: [Jaén, Lorca, Cuenca, Ciudad Real, Trujillo, Bujalance, Sigüenza, Plasencia, Guadix, Écija]}
      Light infantry:
        {kind: light_infantry, size: [small, standard], most: 2, usual: 0.8, names: [Campo Mayor, Barbastro, Tarragona]}
      Royal Guards:
        {kind: grenadiers, size: [standard, large], most: 2, usual: 0.6, names: [Guardias Españolas, Guardias Valonas]}
      Guerrillas:
        {kind: skirmish_company, most: 4, usual: 2, names: [Mina's band, Porlier's band, Longa's band, Merino's band]}
      Cavalry:
        {kind: light_cavalry, size: [small, standard], most: 4, usual: 2, names: [Farnesio, Borbón, Rey, Lusitania, Numancia]}
      Light battery:
        {kind: light_battery, most: 2, usual: 1, names: [1st Battery, 2nd Battery, 3rd Battery]}
      Heavy battery:
        {kind: heavy_battery, most: 1, usual: 0.5, names: [Reserve Battery]}
