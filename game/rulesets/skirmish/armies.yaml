# Army lists, as docs/armies.md explains. The limits are for a force of these points.
points: 200

common:
  Commander:   {kind: leader, status: 3, most: 1, unique: true}
  Officer:     {kind: leader, status: [2, 1]}
  Regulars:    {kind: regulars, good_shots: [false, true], stubborn: [false, true], usual: 4}
  Elite:       {kind: elite, most: 2, usual: 0.5}
  Conscripts:  {kind: conscripts, usual: 1}
  Skirmishers: {kind: skirmishers, weapon: [musket, rifle], most: 3, usual: 1.2}
  Lights:      {kind: light_infantry, most: 2, usual: 0.8}
  Dragoons:    {kind: dragoons, most: 1, usual: 0.6}
  Gun:         {kind: gun, calibre: [light, medium], most: 1, usual: 0.5}

lists:
  british:
    title: British
    colour: red
    note: A detachment in the Peninsula, 1808 to 1814. It fires a crashing volley and charges, behind a screen of rifles.
    enemies: [french, patriots, jacobites, mysore]
    entries:
      Commanding officer:
        {kind: leader, status: [3, 4], most: 1, unique: true, names: [Colborne]}
      Officer:
        {kind: leader, status: [2, 1], names: [Kincaid, Simmons, Leach, Harry Smith, Napier, Grattan, Sherer, Blakeney]}
      Line company:
        {kind: regulars, thin_red_line: true, crashing_volley: [2, 1], quick_fire: [false, true], stubborn: [false, true], least: 2, most: 8, usual: 4.5,
         names: [1st Company, 2nd Company, 3rd Company, 4th Company, 5th Company, 6th Company, 7th Company, 8th Company]}
      Guards and grenadiers:
        {kind: elite, thin_red_line: true, aggressive: [false, true], stubborn: [true, false], drill: [2, 1], most: 2, usual: 0.8, names: [Grenadier Company, Coldstream Guards, 3rd Guards]}
      Riflemen:
        {kind: light_infantry, weapon: rifle, good_shots: [true, false], tactical: [false, true], most: 3, usual: 1.5, names: [95th Rifles, 60th Rifles]}
      Light company:
        {kind: light_infantry, quick_fire: [false, true], most: 2, usual: 0.7, names: [52nd Light, 43rd Light]}
      Light dragoons:
        {kind: scouting_cavalry, tally_ho: [true, false], most: 2, usual: 0.5, names: [14th Light Dragoons, 16th Light Dragoons]}
      Gun:
        {kind: gun, calibre: [light, medium], support: [true, false], most: 1, usual: 0.4, names: [Ross's gun]}

  french:
    title: French
    colour: blue
    note: A column in Spain, 1808 to 1813. It comes on fast at the pas de charge, with voltigeurs ahead and horse of every sort.
    enemies: [british]
    entries:
      Commanding officer:
        {kind: leader, status: [3, 4], most: 1, unique: true, names: [Foy]}
      Officer:
        {kind: leader, status: [2, 1], names: [Marbot, Parquin, Bugeaud, Blaze, Fririon, Girod, Marcel, Rocca]}
      Fusiliers:
        {kind: regulars, pas_de_charge: true, stepping_out: [1, 2], aggressive: [false, true], least: 1, most: 6, usual: 2.8,
         names: [1re Compagnie, 2e Compagnie, 3e Compagnie, 4e Compagnie, 5e Compagnie, 6e Compagnie]}
      Conscripts:
        {kind: conscripts, pas_de_charge: true, controlled_volley: [false, true], poor_shots: [false, true], weedy: [false, true], most: 6, usual: 1.8}
      Grenadiers:
        {kind: elite, pas_de_charge: true, aggressive: true, stepping_out: [2, 1], most: 2, usual: 0.7, names: [Grenadiers]}
      Voltigeurs:
        {kind: skirmishers, quick_fire: [false, true], tactical: [false, true], least: 1, most: 3, usual: 1.7, names: [1er Voltigeurs, 2e Voltigeurs, 3e Voltigeurs]}
      Dragoons:
        {kind: dragoons, most: 2, usual: 0.6, names: [4e Dragons, 20e Dragons]}
      Lancers:
        {kind: lancers, aggressive: [true, false], tally_ho: [false, true], most: 2, usual: 0.4, names: [Vistula Lancers, Berg Lancers]}
      Cuirassiers:
        {kind: impact_cavalry, stubborn: [false, true], most: 1, usual: 0.3, names: [13e Cuirassiers]}
      Gun:
        {kind: gun, calibre: [medium, light, heavy], most: 1, usual: 0.5}

  patriots:
    title: Patriots
    colour: sky
    note: American militia of 1775 to 1777. There are many of them, and they shoot well from cover, but have few bayonets.
    enemies: [british]
    entries:
      Commanding officer:
        {kind: leader, status: [3, 4], most: 1, unique: true, names: [Stark]}
      Officer:
        {kind: leader, status: [2, 1], names: [Parker, Buttrick, Davis, Barrett, Warner, Herrick, Knowlton, Prescott]}
      Militia:
        {kind: militia, no_bayonets: true, controlled_volley: false, first_fire: [true, false], good_shots: [false, true], least: 2, most: 9, usual: 4,
         names: [Lexington, Concord, Acton, Lincoln, Bedford, Woburn, Sudbury, Reading, Billerica]}
      Continentals:
        {kind: conscripts, no_bayonets: [false, true], stubborn: [false, true], drill: [3, 2], most: 3, usual: 1.2, names: [1st New Hampshire, 2nd New Hampshire, 3rd New Hampshire]}
      Minutemen:
        {kind: irregular_skirmishers, no_bayonets: true, tactical: [true, false], good_shots: [false, true], least: 1, most: 5, usual: 2.2,
         names: [Menotomy men, Danvers men, Framingham men, Chelmsford men]}
      Riflemen:
        {kind: skirmishers, weapon: rifle, no_bayonets: true, good_shots: true, tactical: [false, true], most: 2, usual: 1, names: [Morgan's riflemen, Cresap's riflemen]}
      Gun:
        {kind: gun, poor_shots: [true, false], support: true, most: 1, usual: 0.3, names: [Gridley's gun]}
      Powder wagon:
        {kind: wagon, support: true, most: 1, usual: 0}

  jacobites:
    title: Jacobites
    colour: purple
    note: The rising of 1745. The clans must cross the ground before the muskets can load twice, and then nothing stands.
    enemies: [british]
    entries:
      Commanding officer:
        {kind: leader, status: [3, 4], most: 1, unique: true, names: [Lord George Murray]}
      Chief:
        {kind: leader, status: [2, 1], names: [Lochiel, Keppoch, Ardsheal, Cluny, MacGillivray, Glenbucket, Elcho, Ogilvy]}
      Clan gentry:
        {kind: clan, aggressive: [true, false], tally_ho: [true, false], weapon: [none, musket], least: 1, most: 4, usual: 2.2, names: [Camerons, Clanranald, Appin Stewarts, Glengarry]}
      Clansmen:
        {kind: tribe, tally_ho: [false, true], aggressive: [false, true], least: 1, most: 7, usual: 3, names: [Mackintoshes, Frasers, Macphersons, Farquharsons, Macleans, Chisholms, MacGregors]}
      Lowland foot:
        {kind: militia, controlled_volley: [false, true], no_bayonets: [false, true], most: 3, usual: 0.9, names: [Forfarshire, Edinburgh, Atholl Brigade]}
      French regulars:
        {kind: regulars, stubborn: [false, true], most: 2, usual: 0.6, names: [Royal Écossais, Irish Picquets]}
      Stalkers:
        {kind: irregular_skirmishers, no_bayonets: true, tactical: true, good_shots: [false, true], most: 2, usual: 1}
      Hussars:
        {kind: irregular_cavalry, weapon: [none, carbine], most: 1, usual: 0.4, names: [Bagot's Hussars]}

  mysore:
    title: Mysoreans
    colour: green
    note: Tipu Sultan's army of the 1790s. It has swarms of horse and swordsmen, some drilled foot, and heavy guns.
    enemies: [british]
    entries:
      Commanding officer:
        {kind: leader, status: [3, 4], most: 1, unique: true, names: [Tipu Sultan]}
      Sirdar:
        {kind: leader, status: [2, 1], names: [Sayyid Ghaffar, Qamar-ud-din, Purnaiah, Fateh Haidar, Burhan-ud-din, Sayyid Sahib, Chapuis]}
      Regular infantry:
        {kind: conscripts, controlled_volley: [true, false], stubborn: [false, true], least: 2, most: 5, usual: 3, names: [1st Cushoon, 2nd Cushoon, 3rd Cushoon, 4th Cushoon]}
      Peons:
        {kind: wallahs, weapon: [none, musket], weedy: [false, true], least: 1, most: 8, usual: 2.4}
      Poligars:
        {kind: tribe, aggressive: [false, true], most: 2, usual: 0.7}
      Matchlock men:
        {kind: irregular_skirmishers, no_bayonets: true, poor_shots: [false, true], most: 3, usual: 1.1}
      Silladar horse:
        {kind: irregular_cavalry, tally_ho: [false, true], weapon: [none, carbine], least: 1, most: 5, usual: 2}
      Stable horse:
        {kind: lancers, aggressive: [false, true], most: 2, usual: 0.8}
      Gun:
        {kind: gun, calibre: [heavy, medium, light], poor_shots: [true, false], most: 2, usual: 0.8}
      Bullock cart:
        {kind: wagon, most: 1, usual: 0}
