# Army lists, as docs/armies.md explains. The limits are for an army of these points.
points: 24

lists:
  french:
    title: French
    colour: blue
    note: The army of Francis I in Italy. It has more gendarmes and guns than any other, and hires its best foot.
    enemies: [imperial, huguenot, swiss]
    entries:
      Leader:            {kind: leader, most: 3, names: [Bayard, La Palice, Lautrec, Enghien, Monluc, La Trémoille]}
      Gendarmes:         {kind: gendarme, least: 1, most: 5, usual: 5, names: [Maison du Roi, Bourbon's, Alençon's, Lorraine's, Guise's]}
      Archers:           {kind: elite_horse, most: 1, usual: 0.7, names: [Scots Archers]}
      Stradiots:         {kind: light_horse, most: 1, usual: 0.8, names: [Stradiots, Argoulets]}
      Swiss:             {kind: elite_foot, most: 3, usual: 2.5, names: [Bern, Zürich, Lucerne, Uri]}
      Gascons and bands: {kind: foot, trait: [none, pontoniers, pioneers], most: 4, usual: 2, names: [Gascons, Picardy, Piedmont, Champagne]}
      Heavy guns:        {kind: heavy_guns, most: 2, usual: 1, names: [Galiot's guns]}
      Light guns:        {kind: light_guns, most: 3}

  imperial:
    title: Imperialists
    colour: yellow
    note: The Spaniards and Germans of Charles V. The strength of the army is in its foot, which likes to dig in.
    enemies: [french, ottoman]
    entries:
      Leader:         {kind: leader, most: 3, names: [Pescara, Frundsberg, Lannoy, Leyva, Colonna, Del Vasto]}
      Men-at-arms:    {kind: gendarme, most: 1, usual: 1, names: [Burgundians, Neapolitans]}
      Reiters:        {kind: reiters, most: 2, usual: 0.8, names: [Black Riders]}
      Jinetes:        {kind: light_horse, most: 2, usual: 1.2, names: [Jinetes]}
      Tercios:        {kind: elite_foot, trait: [none, pioneers], least: 1, most: 5, usual: 5, names: [Lombardy, Naples, Sicily, Sardinia]}
      Landsknechts:   {kind: foot, trait: [none, pontoniers, pioneers], least: 1, most: 5, usual: 4, names: [Swabians, Tyroleans, Sittich's, Lodron's]}
      Heavy guns:     {kind: heavy_guns, most: 1, usual: 0.3}
      Light guns:     {kind: light_guns, most: 3}

  huguenot:
    title: Huguenots
    colour: white
    note: The Protestants of the French Wars of Religion. Gentlemen and hired reiters ride before a little foot, with few guns.
    enemies: [french]
    entries:
      Leader:       {kind: leader, most: 3, names: [Navarre, Coligny, Condé, La Noue, Andelot, Turenne]}
      Gentlemen:    {kind: elite_horse, least: 1, most: 4, usual: 4, names: [White Cornet, Poitevins, Gascon horse, Normans]}
      Reiters:      {kind: reiters, least: 1, most: 5, usual: 4, names: [Casimir's, Mansfeld's, Dohna's, Zweibrücken's]}
      Argoulets:    {kind: light_horse, most: 2, usual: 1.2, names: [Argoulets]}
      Arquebusiers: {kind: foot, trait: [none, pontoniers], most: 4, usual: 2.5, names: [Dauphiné, Languedoc, Provence, Béarn]}
      Light guns:   {kind: light_guns, most: 2}

  ottoman:
    title: Ottomans
    colour: green
    note: The host of Suleiman. Its light horse always wins the scouting, and its janissaries wait among the guns.
    enemies: [imperial]
    entries:
      Leader:      {kind: leader, most: 3, names: [Suleiman, Ibrahim, Sokollu, Bali Bey, Hüsrev Bey, Behram]}
      Sipahis:     {kind: elite_horse, most: 4, usual: 3, names: [Rumelians, Anatolians, Silahdars, Bosnians]}
      Akinjis:     {kind: light_horse, least: 2, most: 5, usual: 2, names: [Akinjis, Delis, Tatars]}
      Janissaries: {kind: elite_foot, trait: [none, pioneers], most: 2, usual: 2.5, names: [1st Orta, 2nd Orta, 3rd Orta]}
      Azabs:       {kind: foot, trait: [none, pontoniers, pioneers], most: 4, usual: 1.5, names: [Azabs, Martolos]}
      Great guns:  {kind: heavy_guns, most: 2, usual: 0.8}
      Light guns:  {kind: light_guns, most: 3}
      Wagons:      {kind: wagon, most: 1, unique: true}

  swiss:
    title: Swiss
    colour: red
    note: The cantons at Novara and Marignano. Nearly all are pikemen of the best sort, with hardly a horse among them.
    enemies: [french]
    entries:
      Leader:          {kind: leader, most: 3, names: [Schiner, Röist, Winkelried, Stein, Hohensax]}
      Milanese horse:  {kind: light_horse, most: 1, usual: 0.6, names: [Milanese]}
      Cantons:         {kind: elite_foot, trait: [none, pontoniers], least: 2, most: 7, usual: 8, names: [Bern, Zürich, Uri, Schwyz, Lucerne, Unterwalden, Glarus, Zug, Basel]}
      Free companies:  {kind: foot, trait: [none, pontoniers], most: 3, usual: 1.5, names: [Grisons, Valais, St Gallen]}
      Light guns:      {kind: light_guns, most: 2}
