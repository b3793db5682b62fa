# The names that rolled ground is given. A ground takes all of its own from one country.
countries:
  spain:
    label: Spain
    villages: [Villanueva, Aldehuela, San Pelayo, Fuentes, Valverde, Torrecilla, Castrillo, Navalmoral, Pozo Blanco]
    farms: [La Venta, El Molino, Casa Blanca, La Ermita, Las Eras, El Cortijo]
    hills: [Cerro Alto, La Atalaya, El Teso, Loma Larga, Cerro Pardo, La Muela, Cabeza Gorda]
    woods: [El Encinar, La Dehesa, El Pinar, El Robledo, Los Olivos]
    marshes: [La Laguna, El Juncal, Las Charcas]
    streams: [Arroyo Frío, Arroyo Hondo, Arroyo del Valle, Arroyo Claro]
    rivers: [Río Almar, Río Negro, Río Salado]
  germany:
    label: Southern Germany
    villages: [Altdorf, Neukirchen, Hausen, Oberndorf, Steinach, Lindach, Thalheim, Weidling, Rohrbach]
    farms: [Meierhof, Ziegelei, Alte Mühle, Schäferei, Posthaus, Forsthaus]
    hills: [Galgenberg, Kirchberg, Windberg, Hoher Rain, Rotenberg, Weinberg, Spitzberg]
    woods: [Eichwald, Tannholz, Birkicht, Herrenholz, Frauenholz]
    marshes: [Das Moos, Das Ried, Erlenbruch]
    streams: [Mühlbach, Goldbach, Erlbach, Weissbach]
    rivers: [Schwarzach, Laber, Vils]
  flanders:
    label: The Low Countries
    villages: [Saint-Aubin, Neuville, Beaumont, Villers, Sart, Fontenelle, Marbais, Longchamp, Frasnoy]
    farms: [La Cense, Le Moulin, La Chapelle, Belle-Vue, La Tuilerie, La Grange]
    hills: [Mont Saint-Roch, Le Tertre, Haute Borne, Montaigu, La Justice, Le Signal, Mont Joly]
    woods: [Bois du Roi, Bois des Moines, La Garenne, Bois Brûlé, La Houssière]
    marshes: [Le Marais, Les Étangs, Les Saules]
    streams: [Le Ry, Ry du Moulin, La Fontaine, Ry des Prés]
    rivers: [La Dyle, La Senne, La Gette]
