# The names that rolled ground is given. A ground takes all of its own from one country.
countries:
  england:
    label: England
    villages: [Long Compton, Stoke Ash, Nether Wick, Kingsthorpe, Aldbourne, Church Eaton, Thornby, Cold Norton]
    farms: [The Grange, Manor Farm, The Old Mill, The Lodge, Glebe Farm, The Tithe Barn]
    hills: [Windmill Hill, Beacon Down, Gallows Hill, Round Hill, Warren Hill, Long Down, Barrow Hill]
    woods: [Abbot's Wood, The Chase, Hanger Wood, King's Copse, Oxley Wood]
    marshes: [The Carrs, Sedge Moor, The Slough]
    streams: [Mill Brook, The Bourne, Black Beck, Willow Brook]
    rivers: [River Leam, River Wend, River Isle]
  netherlands:
    label: The Netherlands
    villages: [Oosterhout, Nieuwkerk, Zandvoort, Meerle, Westerbeek, Hoogeloon, Sint Joris, Aldeneik]
    farms: [De Hoeve, Het Klooster, De Molen, De Schans, Het Veerhuis, De Kapel]
    hills: [Galgenberg, Molenberg, De Duinen, Hoge Heide, Zandberg, Kruisberg, De Donk]
    woods: [Mastbos, Het Hout, Eikenbos, Hertogenbos, De Warande]
    marshes: [Het Broek, Het Ven, De Peel]
    streams: [Molenbeek, De Aa, Zwarte Beek, De Leij]
    rivers: [De Dommel, De Mark, De Nete]
  empire:
    label: The Empire
    villages: [Altenfeld, Rodau, Wolfsdorf, Sankt Veit, Lichtenau, Schönfeld, Marbach, Eschenrode]
    farms: [Das Vorwerk, Die Mühle, Klosterhof, Der Krug, Schäferei, Zollhaus]
    hills: [Galgenberg, Mühlberg, Alte Warte, Weisser Stein, Kahlenberg, Rabenberg, Hahnenkamm]
    woods: [Der Hain, Eichholz, Tiergarten, Mönchswald, Der Tann]
    marshes: [Das Bruch, Das Ried, Die Teiche]
    streams: [Flossgraben, Lauterbach, Mühlgraben, Rotbach]
    rivers: [Die Elster, Die Nidda, Die Eger]
