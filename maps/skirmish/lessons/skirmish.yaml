scenario:
  title: Musket skirmish
  briefing: Activate a line, play a card, and fire.
  ruleset: skirmish
  options: {attacker_morale: 9, defender_morale: 9}
  map:
    size: [10, 8]
    squares: {A1: wood, A2: wood, B1: wood, J2: building, I8: hill, J8: hill}
  attacker:
    name: Redcoats
    units:
      - {id: Cap, kind: leader, status: 2, at: E6, name: The captain}
      - {id: 1st, kind: regulars, at: E6, formation: line, name: Left section}
      - {id: 2nd, kind: regulars, at: F6, formation: line, name: Right section}
      - {id: Lt, kind: light_infantry, at: C7, name: Light bobs}
  defender:
    name: Rebels
    units:
      - {id: Sgt, kind: leader, at: G1, name: The sergeant}
      - {id: Mil, kind: militia, at: E3, name: Militia}
dice: [3, 1, 1, 2, 5, 1, 3, 2, 6, 1, 4, 1, 3, 1, 5, 2, 1, 1, 4, 1, 1, 3, 6, 1, 4, 2, 5, 3, 1, 4, 2, 1]
stages:
  - say: >-
      Here the deck says who acts. You have drawn a command card, which goes to your hand, and then the captain's card.
      He has two initiatives, and each can activate a group within the blue line. Click the line in E6.
    do: [activate Cap 1st]
  - say: >-
      The two groups are a formation, so they act as one, with two actions. The number in a square is the chance, in
      percent, of reaching it. But they are loaded: click Present, for a controlled volley that hits more often.
    do: [present 1st]
  - say: >-
      Command cards buy all sorts of help. Click Play cards, then One more die.
    do: [card 1st shooting]
  - say: >-
      They roll a die a man, with two more for the captain and one for the card: the tag on the target counts them. Each
      hit is rolled again, to kill or to give a shock. Click the militia in E3.
    do: [fire 1st Mil]
  - say: >-
      The number in a counter's corner is its men, and the dark label its shock. With more shock than men a group falls
      back, and its force loses morale. Bring that to nothing to win. Barba del Puerco is a small battle to try next.
