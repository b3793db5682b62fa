# Army lists, as docs/armies.md explains. The limits are for an army of these points.
points: 280

common:
  General:       {kind: general, quality: [normal, good]}
  Pike:          {kind: pike, armour: [medium, heavy], morale: [average, elite], usual: 2.2}
  Shot:          {kind: shot, morale: [average, elite], usual: 2.8}
  Pike and shot: {kind: pike_and_shot, usual: 1}
  Swordsmen:     {kind: swordsmen, most: 1, usual: 0.5}
  Skirmishers:   {kind: skirmishers, most: 2, usual: 1}
  Cavalry:       {kind: cavalry, morale: [average, elite], usual: 1.5}
  Reiters:       {kind: reiters, caracole: [false, true], usual: 0.8}
  Gendarmes:     {kind: gendarmes, most: 1, usual: 0.3}
  Light horse:   {kind: light_horse, most: 2, usual: 0.7}
  Light guns:    {kind: light_guns, most: 1, usual: 0.4}
  Medium guns:   {kind: medium_guns, most: 2, usual: 0.9}

lists:
  french:
    title: French
    colour: blue
    note: The Italian Wars, from Ravenna to Pavia. It has the finest gendarmes, Swiss pikes and many guns, and little shot.
    enemies: [spanish]
    entries:
      General:
        {kind: general, quality: [normal, poor, good], names: [Gaston de Foix, Bayard, La Palice, La Trémoille, Lautrec, Fleuranges, Montmorency, Bonnivet]}
      Gendarmes:
        {kind: gendarmes, morale: [elite, average], ferocious: [false, true], least: 1, most: 3, usual: 1.6,
         names: [Maison du Roi, Bourbon's company, Alençon's company, Lorraine's company, D'Aubigny's Scots]}
      Archers of the ordonnance:
        {kind: cavalry, armour: [medium, heavy], most: 2, usual: 0.6, names: [Archers of the Guard, 2nd Archers, 3rd Archers]}
      Stradiots:
        {kind: light_horse, weapon: [none, javelin], most: 2, usual: 0.6, names: [Bua's stradiots, 2nd Stradiots]}
      Mounted crossbowmen:
        {kind: horse_skirmishers, weapon: [crossbow, arquebus], most: 1, usual: 0.3, names: [Argoulets]}
      Swiss pikes:
        {kind: pike, morale: [elite, fanatic], ferocious: [true, false], last_man_standing: [false, true], most: 4, usual: 1.4,
         names: [Bern, Zürich, Uri, Schwyz, Lucerne, Unterwalden]}
      Landsknechts and French bands:
        {kind: pike, morale: [average, levy], armour: [medium, light], least: 1, most: 5, usual: 1.8, names: [Black Band, Picardy bands, Piedmont bands, Empser's landsknechts]}
      Halberdiers:
        {kind: halberdiers, morale: [average, elite], armour: [medium, heavy], most: 1, usual: 0.5, names: [Cent-Suisses]}
      Gascon crossbowmen:
        {kind: shot, weapon: [crossbow, arquebus], quality: [normal, poor], most: 4, usual: 2, names: [Molard's Gascons, Navarro's Gascons, Béarnais]}
      Enfants perdus:
        {kind: skirmishers, weapon: [crossbow, arquebus], most: 2, usual: 0.8, names: [Enfants perdus, Aventuriers]}
      Culverins:
        {kind: medium_guns, quality: [normal, good], least: 1, most: 3, usual: 1.3, names: [Galiot's culverins, Ferrara's culverins]}
      Cannon:
        {kind: heavy_guns, quality: [normal, good], most: 1, usual: 0.5, names: [The King's cannon]}

  spanish:
    title: Spanish
    colour: yellow
    note: The Army of Flanders, 1567 to 1609. Its veteran tercios and their sleeves of shot are slow, and very hard to break.
    enemies: [french, swedish, ottoman]
    entries:
      General:
        {kind: general, quality: [good, normal], names: [Parma, Alba, Spinola, Mondragón, Verdugo, Romero, Dávila, Mansfeld]}
      Spanish tercio:
        {kind: pike_and_shot, morale: elite, pikes: [3, 2], armour: [light, medium], disciplined: [false, true], last_man_standing: [false, true],
         least: 1, most: 3, usual: 2, names: [Tercio of Lombardy, Tercio of Naples, Tercio of Sicily, Tercio of Sardinia]}
      Walloons and Germans:
        {kind: pike_and_shot, weapon: [arquebus, musket], pikes: [3, 2], most: 4, usual: 1.6, names: [Bucquoy's Walloons, Berlaymont's Germans, La Motte's Walloons, Fugger's Germans]}
      Sleeve of shot:
        {kind: shot, weapon: [arquebus, musket], quality: [normal, good], morale: [average, elite], petard: [false, true], least: 1, most: 5, usual: 2.2,
         names: [1st Manga, 2nd Manga, 3rd Manga, 4th Manga, 5th Manga]}
      Sword and buckler men:
        {kind: swordsmen, armour: [medium, heavy], morale: [average, elite], most: 2, usual: 0.7, names: [Rodeleros]}
      Skirmishers:
        {kind: skirmishers, quality: [normal, good], most: 2, usual: 0.7}
      Lancers:
        {kind: cavalry, armour: [heavy, medium], most: 2, usual: 0.8, names: [Basta's lancers, Del Vasto's lancers]}
      Herreruelos and reiters:
        {kind: reiters, caracole: [true, false], armour: [heavy, medium], most: 2, usual: 0.8, names: [Herreruelos, Brunswick's reiters]}
      Mounted arquebusiers:
        {kind: horse_skirmishers, most: 2, usual: 0.6}
      Demi-culverins:
        {kind: medium_guns, most: 2, usual: 0.8}

  swedish:
    title: Swedes
    colour: sky
    note: The army of Gustavus Adolphus, 1630 to 1634. It fires disciplined salvoes with guns in the line, and its horse charges home.
    enemies: [spanish]
    entries:
      General:
        {kind: general, quality: [good, normal], names: [Gustavus Adolphus, Horn, Banér, Torstensson, Bernhard, Knyphausen, Brahe, Hepburn]}
      Veteran brigade:
        {kind: pike_and_shot, disciplined: true, morale: [average, elite], battalion_gun: [true, false], least: 1, most: 3, usual: 1.8,
         names: [Yellow Brigade, Blue Brigade, Green Brigade, Swedish Brigade]}
      German foot:
        {kind: pike_and_shot, morale: [average, levy], battalion_gun: [false, true], most: 3, usual: 1, names: [Mitzlaff's, Bose's, Thurn's, Vitzthum's]}
      Commanded musketeers:
        {kind: shot, disciplined: [true, false], most: 4, usual: 1.8, names: [Monro's musketeers, Ramsay's musketeers, Lumsden's musketeers, Hamilton's musketeers]}
      Swedish horse:
        {kind: cavalry, weapon: [none, pistols], morale: [average, elite], least: 1, most: 4, usual: 2, names: [Småland Horse, Östgöta Horse, Uppland Horse, Västgöta Horse]}
      Finnish horse:
        {kind: cavalry, armour: light, ferocious: true, morale: [average, elite], most: 2, usual: 0.8, names: [Stålhandske's Finns, Wunsch's Finns]}
      German cuirassiers:
        {kind: reiters, most: 2, usual: 0.5, names: [Rhinegrave's Horse, Courville's Horse]}
      Dragoons:
        {kind: dragoons, most: 1, usual: 0.4, names: [Taupadel's Dragoons]}
      Regimental guns:
        {kind: light_guns, quality: [good, normal], most: 2, usual: 0.9}
      Field guns:
        {kind: medium_guns, quality: [good, normal], most: 1, usual: 0.6}

  ottoman:
    title: Ottomans
    colour: green
    note: Suleiman's host at Mohács, in 1526. Clouds of horse archers draw the enemy on to the janissaries and the guns. It has no pikes.
    enemies: [spanish]
    entries:
      Pasha:
        {kind: general, quality: [normal, poor, good], names: [Suleiman, Ibrahim Pasha, Behram Pasha, Bali Bey, Hüsrev Bey, Ayas Pasha]}
      Household cavalry:
        {kind: cavalry, armour: heavy, morale: elite, weapon: [none, bow], most: 1, usual: 0.6, names: [Silahdars, Sipahis of the Porte]}
      Sipahis:
        {kind: cavalry, weapon: [bow, none], least: 1, most: 5, usual: 2.8, names: [Rumelian sipahis, Anatolian sipahis, Bosnian sipahis, Karaman sipahis]}
      Turkmen and Kurds:
        {kind: tribal_horse, weapon: [none, javelin, bow], morale: [average, levy], most: 2, usual: 0.6, names: [Turkmen, Kurds]}
      Delis:
        {kind: light_horse, morale: [fanatic, average], ferocious: [true, false], most: 2, usual: 0.7, names: [Bosnian delis, Smederevo delis]}
      Akinjis:
        {kind: horse_skirmishers, weapon: bow, quality: [normal, good], least: 1, most: 4, usual: 1.4, names: [Mihaloglu akinjis, Malkoçoglu akinjis, Turahanoglu akinjis, Crimean Tatars]}
      Janissaries:
        {kind: shot, weapon: [arquebus, musket], morale: [elite, fanatic], disciplined: [true, false], least: 1, most: 3, usual: 2, names: [1st Orta, 2nd Orta, 3rd Orta, 4th Orta]}
      Azabs:
        {kind: shot, weapon: bow, morale: [levy, average], quality: [poor, normal], most: 4, usual: 0.8}
      Marksmen:
        {kind: skirmishers, weapon: [bow, jezzail, javelin], most: 2, usual: 0.5, names: [Martolos]}
      Field guns:
        {kind: medium_guns, most: 2, usual: 0.9}
      Great guns:
        {kind: heavy_guns, most: 1, usual: 0.4}
      Bombards:
        {kind: siege_guns, quality: [poor, normal], most: 1, usual: 0}
      Wagon laager:
        {kind: wagons, most: 2, usual: 0}

  jacobite:
    title: Jacobites
    colour: purple
    note: King James's Highlanders and Irish, 1689 to 1691. The clans cross any ground, and stake all on one charge.
    enemies: [williamite]
    entries:
      General:
        {kind: general, quality: [good, normal, poor], names: [Dundee, Sarsfield, Lochiel, Berwick, Tyrconnell, Cannon, Buchan]}
      Clan regiment:
        {kind: loose_foot, ferocious: true, woodsman: [false, true], morale: [average, elite, fanatic], weapon: [none, musket], least: 3, most: 10, usual: 5,
         names: [Camerons, Glengarry, Clanranald, Macleans, Sleat, Keppoch, Glencoe, Appin Stewarts, MacNeils, Grants]}
      Clan gentry:
        {kind: swordsmen, ferocious: true, morale: [elite, fanatic], most: 2, usual: 0.8}
      Irish foot:
        {kind: pike_and_shot, morale: [average, levy], quality: [poor, normal], most: 4, usual: 1.6, names: [Purcell's, Irish Guards, Antrim's, Bellew's, Grand Prior's]}
      Rapparees:
        {kind: skirmishers, weapon: [musket, javelin, bow], woodsman: [true, false], most: 3, usual: 1.3, names: [Hogan's rapparees]}
      Horse:
        {kind: cavalry, morale: [elite, average], most: 3, usual: 1.2, names: [Galmoy's Horse, Sutherland's Horse, Parker's Horse]}
      Dragoons:
        {kind: dragoons, quality: [poor, normal], most: 1, usual: 0.3, names: [Dongan's Dragoons, Clare's Dragoons]}
      Light guns:
        {kind: light_guns, quality: [poor, normal], most: 1, usual: 0.3}

  williamite:
    title: Williamites
    colour: orange
    note: King William's Dutch, Danes and English at the Boyne, in 1690. It trusts to flintlocks and bayonets, and has few pikes.
    enemies: [jacobite]
    entries:
      General:
        {kind: general, quality: [normal, poor, good], names: [William III, Schomberg, Ginkel, Solms, Württemberg, Mackay, Douglas]}
      Guards:
        {kind: shot, weapon: flintlock, disciplined: true, morale: elite, plug_bayonets: true, most: 2, usual: 1, names: [Dutch Blue Guards, Danish Guards]}
      Fusiliers:
        {kind: shot, weapon: [flintlock, musket], plug_bayonets: [true, false], battalion_gun: [false, true], least: 2, most: 7, usual: 2.6,
         names: [Cambon's, La Melonière's, La Caillemotte's, Brandenburg, Funen, Zealand, Jutland]}
      English foot:
        {kind: pike_and_shot, quality: [normal, poor], morale: [average, levy], plug_bayonets: [false, true], most: 4, usual: 2.6, names: [Kirke's, Hanmer's, Hastings', Meath's, Tiffin's]}
      Grenadiers:
        {kind: skirmishers, weapon: flintlock, petard: [false, true], most: 1, usual: 0.4}
      Horse:
        {kind: cavalry, weapon: [pistols, none], morale: [average, elite], most: 4, usual: 1.8, names: [Oxford's Blues, Inniskilling Horse, Portland's Horse, Lanier's Horse]}
      Dragoons:
        {kind: dragoons, weapon: [musket, flintlock], most: 2, usual: 0.9, names: [Eppinger's Dragoons, Leveson's Dragoons]}
      Galloper guns:
        {kind: galloper_guns, most: 2, usual: 0.6}
      Field guns:
        {kind: medium_guns, most: 2, usual: 0.8}
