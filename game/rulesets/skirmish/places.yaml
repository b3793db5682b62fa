# The names that rolled ground is given. A ground takes all of its own from one country.
countries:
  spain:
    label: A farm in Spain
    villages: [Casa Grande, La Granja, Venta Nueva, Los Corrales, El Caserío]
    farms: [The chapel, The oil press, The dovecote, The goat shed, The granary, The well house]
    hills: [The knoll, Hermit's hill, The calvary, Goat hill, The lookout, Windmill rise]
    woods: [The olive grove, The cork oaks, The pines, The almond trees, The chestnuts, The poplars]
    marshes: [The reeds, The wallow, The rushes]
    streams: [The arroyo, The mill race, The gully]
    rivers: [The Seco, The Turones, The Almar]
  america:
    label: A farm in North America
    villages: [Miller's Farm, Cook's Farm, Baker's Tavern, Snyder's Farm, Allen's Mills]
    farms: [The barn, The smithy, The cabin, The schoolhouse, The corn crib, The cider mill]
    hills: [The knoll, Burying hill, The pasture, Stony rise, Sheep hill, The hogback]
    woods: [The orchard, The wood lot, The sugar bush, The cedars, The thicket, The birches]
    marshes: [The swale, The beaver pond, The wet meadow]
    streams: [The creek, Mill brook, Trout run]
    rivers: [Black Creek, Mill River, Otter Creek]
