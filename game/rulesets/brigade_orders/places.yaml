# The names that rolled ground is given. A ground takes all of its own from one country.
countries:
  north:
    label: The northern colonies
    villages: [Springfield, Millbrook, New Salem, Four Corners, Fairfield, Kingsbury, Middletown]
    farms: [Coulter's Farm, Van Wyck's, The Meeting House, Barber's Farm, Red Lion Tavern, Dutch Church]
    hills: [Chestnut Hill, Prospect Hill, Quaker Ridge, Bald Hill, Laurel Ridge, Beacon Hill, Turkey Hill]
    woods: [Hemlock Wood, The Great Wood, Maple Grove, The Pines, Beech Wood, The Wood Lot]
    marshes: [Cedar Swamp, Beaver Meadow, Great Swamp]
    streams: [Mill Creek, Stony Brook, Fish Kill, Beaver Brook]
    rivers: [Black River, Otter River, Saw Mill River]
  south:
    label: The Carolinas
    villages: [Court House, Cross Creek, Bethany, Hanover, Union Mills, Friendship, Chesterville]
    farms: [Harper's Plantation, The Ordinary, McNair's Mill, The Old Chapel, Gaines's Farm, The Cabins]
    hills: [Sand Hill, Hickory Ridge, Red Hill, Buzzard Ridge, Flint Hill, Gum Ridge, Piney Knob]
    woods: [Pine Barrens, The Oaks, Hickory Wood, The Thickets, Long Pines, Dogwood Grove]
    marshes: [Cypress Swamp, The Canebrake, Gum Swamp]
    streams: [Reedy Fork, Cane Creek, Rocky Branch, Sandy Run]
    rivers: [Little River, Deep River, Broad River]
