# A saved battle. Open it with: battleboard play FILE
format: 1
players: {attacker: human, defender: captain}
dice: {seed: 36, rolled: 134}
scenario:
  title: The mill
  briefing: Take the mill before nightfall.
  ruleset: skirmish
  options: {turns: 5, defender_morale: 12}
  map:
    size: [10, 10]
    squares: {F3: building, J3: marsh, D4: road, A5: wood, D5: road, H6: rough, B8: hill}
    edges: {C4-C5: fence, G6-G7: stream}
    bridges: []
    fortified: []
    objectives: [F3]
  attacker:
    name: Crown forces
    units:
      - {id: Capt, kind: leader, status: 3, at: D7, name: Captain Hale}
      - {id: One, kind: regulars, formation: line, thin_red_line: true, at: C7}
      - {id: Two, kind: regulars, formation: line, thin_red_line: true, crashing_volley: 1, at: D7}
      - {id: Gun, kind: gun, calibre: medium, support: true, at: B8}
      - {id: Corn, kind: leader, command: 2, status: 2, at: G8}
      - {id: Drag, kind: dragoons, command: 2, tally_ho: true, at: G8}
      - {id: Jag, kind: light_infantry, command: 2, weapon: rifle, name: Jägers}
      - {id: Road, kind: deployment_point, at: E10}
  defender:
    name: Americans
    units:
      - {id: Maj, kind: leader, status: 2, at: D4}
      - {id: Mary, kind: conscripts, formation: line, at: D4}
      - {id: Dela, kind: militia, formation: line, no_bayonets: true, at: C4}
      - {id: Rif, kind: skirmishers, quick_fire: true, at: G4}
      - {id: Chief, kind: leader, command: 2}
      - {id: Band, kind: tribe, command: 2, tactical: true}
      - {id: Mill, kind: deployment_point, at: F1}
position:
  turn: 4
  first: attacker
  phasing: attacker
  step: draw
  outcome: []
  units:
    One: [gone, east, 4, 7, 0, walk, 3, shaken]
    Two: [gone, east, 2, 8, 0, walk, 3, shaken]
    Gun: [gone, north, 5, 0, 0, walk, 3]
    Drag: [D8, west, 7, 0, 0, walk, 3, activated, blooded]
    Jag: [gone, north, 6, 0, 0, walk, 3]
    Mary: [C8, south, 5, 3, 1, walk, 3, blooded, uncontrolled]
    Dela: [B8, south, 8, 2, 0, walk, 3]
    Rif: [gone, north, 1, 9, 0, walk, 3, broken]
    Band: [E2, south, 12, 0, 0, walk, 3, arrived]
  commanders:
    Capt: [E9]
    Corn: [D8, done, attached]
    Maj: [C8, attached]
    Chief: [F1, done, moved]
  spent: []
  waiting: [Jag]
  fights: [[Drag, Mary]]
  group: []
  agenda:
    - {step: spur}
    - {step: spur, side: defender}
    - {step: blows, number: 1}
    - {step: aftermath}
    - {step: act}
    - {step: lead}
  taken: []
  broken: []
  formations: [[line, 0, Mary, Dela]]
  leaders:
    Capt: [3, ""]
    Corn: [2, ""]
    Maj: [2, ""]
    Chief: [1, ""]
  forces:
    attacker: [5, 11, 1, 0, ask]
    defender: [10, 12, 0, 0, ask]
  deck: [leader Capt, leader Maj, command attacker, command attacker, command attacker, command defender, command defender, command defender, command defender, end]
  card: leader Corn
  command: [Corn, 1, ""]
  activation: [Drag, 0, 0, Corn, 0, 0, begun, moved]
history:
  - {events: [{rolled: muster 11, side: attacker, dice: [6], needed: 0, success: false}, {began: round, side: attacker, turn: 1}, {rolled: draw chapter, side: attacker, dice: [13], needed: 0, success: false}, {began: round, side: attacker, turn: 2}, {rolled: draw leader, side: attacker, dice: [1], needed: 0, success: true, piece: Capt}], changes: {turn: 2, first: attacker, phasing: attacker, step: draw, units: {One: [C7, north, 8, 0, 0, walk, 3], Two: [D7, north, 8, 0, 0, walk, 3], Gun: [B8, north, 5, 0, 0, walk, 3], Drag: [G8, north, 8, 0, 0, walk, 3], Jag: [gone, north, 6, 0, 0, walk, 3], Mary: [D4, south, 8, 0, 0, walk, 3], Dela: [C4, south, 10, 0, 0, walk, 3], Rif: [G4, south, 6, 0, 0, walk, 3], Band: [gone, south, 12, 0, 0, walk, 3]}, commanders: {Capt: [D7, done, attached], Corn: [G8, attached], Maj: [D4, attached], Chief: [gone]}, waiting: [Band, Chief, Jag], agenda: [{step: lead}], formations: [[line, 0, One, Two], [line, 0, Mary, Dela]], leaders: {Capt: [3, ""], Corn: [2, ""], Maj: [2, ""], Chief: [1, ""]}, forces: {attacker: [11, 11, 0, 0, ask], defender: [12, 12, 0, 0, ask]}, deck: [leader Corn, leader Maj, leader Chief, command attacker, command attacker, command attacker, command attacker, command defender, command defender, command defender, command defender, end], card: leader Capt, command: [Capt, 3, ""]}}
  - {action: activate Capt Two, side: attacker, events: [], changes: {units: {One: [C7, north, 8, 0, 0, walk, 3, activated], Two: [D7, north, 8, 0, 0, walk, 3, activated]}, agenda: [{step: act}, {step: lead}], command: [Capt, 2, ""], activation: [Two, 2, 0, Capt, 0, 0]}}
  - {action: move Two C9, side: attacker, events: [], changes: {agenda: [{step: pace, piece: Two, square: C9}, {step: act}, {step: lead}]}}
  - {action: pace Two run, side: attacker, events: [{rolled: "march 10\"", side: attacker, dice: [4, 3, 3], needed: 6, success: true, piece: Two, squares: [D7]}, {moved: move, piece: Two, squares: [D7, D8, C9]}, {moved: follow, piece: Capt, squares: [D7, D8, C9]}, {changed: face south, piece: Two, squares: [C9]}, {moved: move, piece: One, squares: [C7, C8, B9]}, {changed: face south, piece: One, squares: [B9]}, {changed: shock 1, piece: One, squares: [B9]}, {changed: shock 1, piece: Two, squares: [C9]}], changes: {units: {One: [B9, south, 8, 1, 0, walk, 3, activated], Two: [C9, south, 8, 1, 0, walk, 3, activated]}, commanders: {Capt: [C9, done, attached]}, agenda: [{step: lead}], formations: [[line, 0, Mary, Dela], [line, 0, Two, One]], activation: []}}
  - {action: rally Capt One, side: attacker, events: [{changed: rallied 1, piece: One, squares: [B9]}], changes: {units: {One: [B9, south, 8, 0, 0, walk, 3, activated]}, command: [Capt, 1, ""]}}
  - {action: rally Capt Two, side: attacker, events: [{changed: rallied 1, piece: Two, squares: [C9]}, {rolled: draw command, side: defender, dice: [11], needed: 0, success: true}, {rolled: draw leader, side: defender, dice: [3], needed: 0, success: true, piece: Chief}], changes: {phasing: defender, units: {Two: [C9, south, 8, 0, 0, walk, 3, activated]}, commanders: {Chief: [gone, done]}, agenda: [{step: lead, side: defender}], forces: {defender: [12, 12, 1, 0, ask]}, deck: [leader Corn, leader Maj, command attacker, command attacker, command attacker, command attacker, command defender, command defender, command defender, end], card: leader Chief, command: [Chief, 1, ""]}}
  - {action: end, side: defender, events: [{rolled: draw command, side: defender, dice: [7], needed: 0, success: true}], changes: {agenda: [{step: play, side: defender}], forces: {defender: [12, 12, 2, 0, ask]}, deck: [leader Corn, leader Maj, command attacker, command attacker, command attacker, command attacker, command defender, command defender, end], card: command defender, command: []}}
  - {action: activate Mary, side: defender, events: [{changed: played 2 activate, piece: Mary, squares: [D4]}], changes: {units: {Mary: [D4, south, 8, 0, 0, walk, 3, activated], Dela: [C4, south, 10, 0, 0, walk, 3, activated]}, agenda: [{step: act, side: defender}, {step: play, side: defender}], forces: {defender: [12, 12, 0, 0, ask]}, activation: [Mary, 2, 0, "", 0, 0]}}
  - {action: charge Mary Gun, side: defender, events: [], changes: {agenda: [{step: pace, piece: Mary, target: Gun}, {step: act, side: defender}, {step: play, side: defender}]}}
  - {action: pace Mary 2, side: defender, events: [{aimed: charge, piece: Mary, target: Gun, squares: [D4, B8]}, {rolled: "march 11\"", side: defender, dice: [5, 6], needed: 9, success: true, piece: Mary, squares: [D4]}, {moved: charge, piece: Mary, squares: [D4, C5, C6, C7]}, {moved: follow, piece: Maj, squares: [D4, C5, C6, C7]}, {moved: charge, piece: Dela, squares: [C4, B5, B6, B7]}], changes: {units: {Mary: [C7, south, 8, 0, 0, walk, 3, activated], Dela: [B7, south, 10, 0, 0, walk, 3, activated]}, commanders: {Maj: [C7, attached]}, agenda: [{step: evade, piece: Gun, target: Dela}, {step: contact, piece: Mary}, {step: aftermath}, {step: act, side: defender}, {step: play, side: defender}], formations: [[line, 0, Two, One], [line, 0, Mary, Dela]], activation: [Mary, 0, 0, "", 0, 0, begun, moved]}}
  - {action: evade Gun, side: attacker, events: [{rolled: "evade 9\"", side: attacker, dice: [6, 3], needed: 0, success: false, piece: Gun, squares: [B8]}, {removed: fled, piece: Gun, squares: [B8]}, {rolled: setback support 1 10, side: attacker, dice: [3], needed: 0, success: false}, {rolled: draw command, side: defender, dice: [8], needed: 0, success: true}, {rolled: draw command, side: attacker, dice: [3], needed: 0, success: true}, {rolled: draw command, side: attacker, dice: [3], needed: 0, success: true}], changes: {units: {Gun: [gone, north, 5, 0, 0, walk, 3]}, agenda: [{step: play}], forces: {attacker: [10, 11, 2, 0, ask], defender: [12, 12, 1, 0, ask]}, deck: [leader Corn, leader Maj, command attacker, command attacker, command defender, end], card: command attacker, activation: []}}
  - {action: activate Drag, side: attacker, events: [{changed: played 2 activate, piece: Drag, squares: [G8]}], changes: {phasing: attacker, units: {Drag: [G8, north, 8, 0, 0, walk, 3, activated]}, agenda: [{step: act}, {step: play}], forces: {attacker: [10, 11, 0, 0, ask]}, activation: [Drag, 2, 0, "", 0, 0]}}
  - {action: fire Drag Rif, side: attacker, events: [{rolled: volley, side: attacker, dice: [4, 6, 1, 3, 5, 5, 6, 3], needed: 5, success: true, piece: Drag, target: Rif, squares: [G8, G4], modifiers: [[Men, 8]]}, {rolled: "kills 0 kills, 3 shock", side: attacker, dice: [5, 5, 4, 3], needed: 4, success: true, piece: Drag, squares: [G4]}, {changed: shock 3, piece: Rif, squares: [G4]}], changes: {units: {Drag: [G8, north, 8, 0, 1, walk, 3, activated, blooded], Rif: [G4, south, 6, 3, 0, walk, 3]}, activation: [Drag, 1, 0, "", 0, 0, begun]}}
  - {action: load Drag, side: attacker, events: [{changed: loaded, piece: Drag, squares: [G8]}, {rolled: draw command, side: defender, dice: [5], needed: 0, success: true}], changes: {units: {Drag: [G8, north, 8, 0, 0, walk, 3, activated, blooded]}, agenda: [{step: play, side: defender}], forces: {defender: [12, 12, 2, 0, ask]}, deck: [leader Corn, leader Maj, command attacker, command attacker, end], card: command defender, activation: []}}
  - {action: activate Rif, side: defender, events: [{changed: played 2 activate, piece: Rif, squares: [G4]}], changes: {phasing: defender, units: {Rif: [G4, south, 6, 3, 0, walk, 3, activated]}, agenda: [{step: act, side: defender}, {step: play, side: defender}], forces: {defender: [12, 12, 0, 0, ask]}, activation: [Rif, 2, 1, "", 0, 0]}}
  - {action: charge Rif Drag, side: defender, events: [{aimed: charge, piece: Rif, target: Drag, squares: [G4, G8]}, {rolled: "march 11\"", side: defender, dice: [4, 4, 6], needed: 13, success: true, piece: Rif, squares: [G4], modifiers: [[Shock, -3]]}, {moved: charge, piece: Rif, squares: [G4, F5, F6, G7]}, {rolled: "blows 1 kill, 0 shock", side: defender, dice: [4, 3, 1, 5, 3], needed: 5, success: true, piece: Rif, target: Drag, squares: [G7, G8], modifiers: [[Groups, 6], [Their own shock, -1]]}, {rolled: "blows 5 kills, 2 shock", side: attacker, dice: [4, 6, 2, 5, 4, 6, 5, 5, 4, 1], needed: 5, success: true, piece: Drag, target: Rif, squares: [G8, G7], modifiers: [[Groups, 6], [Better quality, 2], [Leaders, 2]]}, {changed: killed 1, piece: Drag, squares: [G8]}, {changed: killed 5, piece: Rif, squares: [G7]}, {changed: shock 2, piece: Rif, squares: [G7]}, {changed: shock 4, piece: Rif, squares: [G7]}, {moved: thrown, piece: Rif, squares: [G7, G6, G5, G4, G3, G2, G1]}, {changed: face north, piece: Rif, squares: [G1]}, {rolled: risk unhurt, side: attacker, dice: [5], needed: 2, success: true, piece: Corn, squares: [G8]}, {changed: broken, piece: Rif, squares: [G1]}, {rolled: setback break 2 10, side: defender, dice: [6], needed: 0, success: false}, {removed: fled, piece: Rif, squares: [G1]}, {rolled: draw command, side: attacker, dice: [3], needed: 0, success: true}, {rolled: draw command, side: attacker, dice: [3], needed: 0, success: true}, {rolled: draw end, side: attacker, dice: [3], needed: 0, success: false}, {began: round, side: attacker, turn: 3}, {rolled: draw command, side: attacker, dice: [8], needed: 0, success: true}, {rolled: draw command, side: attacker, dice: [5], needed: 0, success: true}], changes: {turn: 3, phasing: attacker, units: {One: [B9, south, 8, 0, 0, walk, 3], Two: [C9, south, 8, 0, 0, walk, 3], Drag: [G8, north, 7, 0, 0, walk, 3, blooded], Mary: [C7, south, 8, 0, 0, walk, 3], Dela: [B7, south, 10, 0, 0, walk, 3], Rif: [gone, north, 1, 9, 0, walk, 3, broken]}, commanders: {Capt: [C9, attached], Chief: [gone]}, agenda: [{step: play}], forces: {attacker: [10, 11, 2, 0, ask], defender: [10, 12, 0, 0, ask]}, deck: [leader Capt, leader Corn, leader Maj, leader Chief, command attacker, command attacker, command defender, command defender, command defender, command defender, end], card: command attacker, activation: []}}
  - {action: activate Drag, side: attacker, events: [{changed: played 2 activate, piece: Drag, squares: [G8]}], changes: {units: {Drag: [G8, north, 7, 0, 0, walk, 3, activated, blooded]}, agenda: [{step: act}, {step: play}], forces: {attacker: [10, 11, 0, 0, ask]}, activation: [Drag, 2, 0, "", 0, 0]}}
  - {action: charge Drag Mary, side: attacker, events: [], changes: {agenda: [{step: pace, piece: Drag, target: Mary}, {step: act}, {step: play}]}}
  - {action: pace Drag canter, side: attacker, events: [{aimed: charge, piece: Drag, target: Mary, squares: [G8, C7]}, {rolled: "march 10\"", side: attacker, dice: [1, 3], needed: 6, success: false, piece: Drag, squares: [G8], modifiers: [[Canter, 6]]}, {moved: move, piece: Drag, squares: [G8, F7, E7]}, {moved: follow, piece: Corn, squares: [G8, F7, E7]}, {changed: face west, piece: Drag, squares: [E7]}, {rolled: draw leader, side: attacker, dice: [1], needed: 0, success: true, piece: Capt}], changes: {units: {Drag: [E7, west, 7, 0, 0, canter, 3, activated, blooded]}, commanders: {Capt: [C9, done, attached], Corn: [E7, attached]}, agenda: [{step: lead}], deck: [leader Corn, leader Maj, leader Chief, command attacker, command attacker, command defender, command defender, command defender, command defender, end], card: leader Capt, command: [Capt, 3, ""], activation: []}}
  - {action: activate Capt Two, side: attacker, events: [], changes: {units: {One: [B9, south, 8, 0, 0, walk, 3, activated], Two: [C9, south, 8, 0, 0, walk, 3, activated]}, agenda: [{step: act}, {step: lead}], command: [Capt, 2, ""], activation: [Two, 2, 0, Capt, 0, 0]}}
  - {action: present Two, side: attacker, events: [{changed: presented, piece: Two, squares: [C9]}], changes: {units: {One: [B9, south, 8, 0, 0, walk, 3, activated, presented], Two: [C9, south, 8, 0, 0, walk, 3, activated, presented]}, activation: [Two, 1, 0, Capt, 0, 0, begun]}}
  - {action: turn Two east, side: attacker, events: [{changed: face east, piece: Two, squares: [C9]}, {changed: face east, piece: One, squares: [B9]}, {changed: form open_column, piece: Two, squares: [C9]}], changes: {units: {One: [B9, east, 8, 0, 0, walk, 3, activated], Two: [C9, east, 8, 0, 0, walk, 3, activated]}, agenda: [{step: lead}], formations: [[line, 0, Mary, Dela], [open_column, 0, Two, One]], activation: []}}
  - {action: move Capt F9, side: attacker, events: [{rolled: "march 6\"", side: attacker, dice: [4, 2], needed: 8, success: false, piece: Capt, squares: [C9]}, {moved: ride, piece: Capt, squares: [C9, D9, E9]}, {rolled: draw command, side: defender, dice: [7], needed: 0, success: true}, {rolled: draw command, side: attacker, dice: [5], needed: 0, success: true}, {rolled: draw end, side: attacker, dice: [8], needed: 0, success: false}], changes: {phasing: defender, step: leftovers, commanders: {Capt: [E9, done, moved]}, agenda: [], forces: {defender: [10, 12, 1, 0, ask]}, deck: [leader Corn, leader Maj, leader Chief, command attacker, command defender, command defender, command defender], card: end, command: []}}
  - {action: activate Dela, side: defender, events: [{changed: played 1 activate, piece: Dela, squares: [B7]}], changes: {units: {Mary: [C7, south, 8, 0, 0, walk, 3, activated], Dela: [B7, south, 10, 0, 0, walk, 3, activated]}, agenda: [{step: act, side: defender}], forces: {defender: [10, 12, 0, 0, ask]}, activation: [Dela, 2, 0, "", 0, 0]}}
  - {action: fire Dela Two, side: defender, events: [{rolled: volley, side: defender, dice: [6, 1, 4, 3, 6, 3, 3, 6], needed: 3, success: true, piece: Mary, target: Two, squares: [C7, C9], modifiers: [[Men, 8], ["To hit: first fire", 1]]}, {rolled: "kills 1 kill, 4 shock", side: defender, dice: [6, 2, 2, 3, 3, 2, 1], needed: 3, success: true, piece: Mary, squares: [C9], modifiers: [["Shock doubled: flank", 2]]}, {changed: killed 1, piece: Two, squares: [C9]}, {changed: shock 2, piece: Two, squares: [C9]}, {changed: shock 2, piece: One, squares: [B9]}], changes: {units: {One: [B9, east, 8, 2, 0, walk, 3, activated], Two: [C9, east, 7, 2, 0, walk, 3, activated], Mary: [C7, south, 8, 0, 1, walk, 3, activated, blooded, uncontrolled]}, activation: [Dela, 1, 0, "", 0, 0, begun]}}
  - {action: charge Dela One, side: defender, events: [], changes: {agenda: [{step: pace, piece: Dela, target: One}, {step: act, side: defender}]}}
  - {action: pace Dela run, side: defender, events: [{aimed: charge, piece: Dela, target: One, squares: [B7, B9]}, {rolled: "march 8\"", side: defender, dice: [6, 2], needed: 2, success: true, piece: Dela, squares: [B7]}, {moved: charge, piece: Mary, squares: [C7, C8]}, {moved: follow, piece: Maj, squares: [C7, C8]}, {moved: charge, piece: Dela, squares: [B7, B8]}, {changed: shock 1, piece: Mary, squares: [C8]}, {changed: shock 1, piece: Dela, squares: [B8]}, {rolled: "blows 3 kills, 0 shock", side: defender, dice: [3, 1, 4, 5, 2, 4, 2, 1, 1, 5, 4, 5, 3, 1], needed: 5, success: true, piece: Mary, target: Two, squares: [C8, C9], modifiers: [[Groups, 12], [Leaders, 2]]}, {rolled: "blows 3 kills, 2 shock", side: attacker, dice: [5, 4, 6, 1, 4, 6, 3, 1], needed: 5, success: true, piece: Two, target: Mary, squares: [C9, C8], modifiers: [[Groups, 12], [Better quality, 6], [Their own shock, -2], [Taken in flank or rear, -8]]}, {changed: killed 2, piece: Two, squares: [C9]}, {changed: killed 1, piece: One, squares: [B9]}, {changed: killed 2, piece: Mary, squares: [C8]}, {changed: shock 1, piece: Mary, squares: [C8]}, {changed: killed 1, piece: Dela, squares: [B8]}, {changed: shock 1, piece: Dela, squares: [B8]}, {rolled: risk unhurt, side: defender, dice: [3], needed: 3, success: true, piece: Maj, squares: [C8]}, {rolled: "blows 6 kills, 3 shock", side: defender, dice: [5, 1, 1, 6, 6, 5, 1, 1, 5, 2, 1, 6], needed: 5, success: true, piece: Mary, target: Two, squares: [C8, C9], modifiers: [[Groups, 12], [Their own shock, -2], [Leaders, 2]]}, {rolled: "blows 2 kills, 1 shock", side: attacker, dice: [5, 1, 4, 3, 6, 4, 2, 3], needed: 5, success: true, piece: Two, target: Mary, squares: [C9, C8], modifiers: [[Groups, 12], [Better quality, 6], [Their own shock, -2], [Taken in flank or rear, -8]]}, {changed: killed 3, piece: Two, squares: [C9]}, {changed: shock 2, piece: Two, squares: [C9]}, {changed: killed 3, piece: One, squares: [B9]}, {changed: shock 1, piece: One, squares: [B9]}, {changed: killed 1, piece: Mary, squares: [C8]}, {changed: shock 1, piece: Mary, squares: [C8]}, {changed: killed 1, piece: Dela, squares: [B8]}, {changed: shock 4, piece: Two, squares: [C9]}, {removed: fled, piece: Two, squares: [C9]}, {changed: shock 4, piece: One, squares: [B9]}, {removed: fled, piece: One, squares: [B9]}, {rolled: risk unhurt, side: defender, dice: [6], needed: 2, success: true, piece: Maj, squares: [C8]}, {rolled: setback formation 2 8, side: attacker, dice: [5], needed: 0, success: false}, {rolled: setback wipe_out 2 6, side: attacker, dice: [4], needed: 0, success: false}, {rolled: setback wipe_out 1 5, side: attacker, dice: [1], needed: 0, success: false}, {began: round, side: attacker, turn: 4}, {rolled: draw leader, side: defender, dice: [4], needed: 0, success: true, piece: Chief}], changes: {turn: 4, step: draw, units: {One: [gone, east, 4, 7, 0, walk, 3, shaken], Two: [gone, east, 2, 8, 0, walk, 3, shaken], Drag: [E7, west, 7, 0, 0, canter, 3, blooded], Mary: [C8, south, 5, 3, 1, walk, 3, blooded, uncontrolled], Dela: [B8, south, 8, 2, 0, walk, 3]}, commanders: {Capt: [E9], Maj: [C8, attached], Chief: [gone, done]}, agenda: [{step: lead, side: defender}], formations: [[line, 0, Mary, Dela]], forces: {attacker: [5, 11, 0, 0, ask]}, deck: [leader Capt, leader Corn, leader Maj, command attacker, command attacker, command attacker, command attacker, command defender, command defender, command defender, command defender, end], card: leader Chief, command: [Chief, 1, ""], activation: []}}
  - {action: deploy Band E2, side: defender, events: [{moved: arrive, piece: Band, squares: [E2]}, {moved: arrive, piece: Chief, squares: [E2]}], changes: {units: {Band: [E2, south, 12, 0, 0, walk, 3, arrived]}, commanders: {Chief: [E2, done, attached]}, waiting: [Jag]}}
  - {action: move Chief F1, side: defender, events: [{rolled: "march 7\"", side: defender, dice: [6, 1], needed: 3, success: true, piece: Chief, squares: [E2]}, {moved: ride, piece: Chief, squares: [E2, F1]}, {rolled: draw command, side: attacker, dice: [4], needed: 0, success: true}, {rolled: draw leader, side: attacker, dice: [2], needed: 0, success: true, piece: Corn}], changes: {phasing: attacker, commanders: {Corn: [E7, done, attached], Chief: [F1, done, moved]}, agenda: [{step: lead}], forces: {attacker: [5, 11, 1, 0, ask]}, deck: [leader Capt, leader Maj, command attacker, command attacker, command attacker, command defender, command defender, command defender, command defender, end], card: leader Corn, command: [Corn, 2, ""]}}
  - {action: activate Corn Drag, side: attacker, events: [], changes: {units: {Drag: [E7, west, 7, 0, 0, canter, 3, activated, blooded]}, agenda: [{step: act}, {step: lead}], command: [Corn, 1, ""], activation: [Drag, 2, 0, Corn, 0, 0]}}
  - {action: charge Drag Mary, side: attacker, events: [], changes: {agenda: [{step: pace, piece: Drag, target: Mary}, {step: act}, {step: lead}]}}
  - {action: pace Drag 2, side: attacker, events: [{aimed: charge, piece: Drag, target: Mary, squares: [E7, C8]}, {rolled: "march 9\"", side: attacker, dice: [3, 6], needed: 3, success: true, piece: Drag, squares: [E7]}, {moved: charge, piece: Drag, squares: [E7, D8]}, {moved: follow, piece: Corn, squares: [E7, D8]}], changes: {units: {Drag: [D8, west, 7, 0, 0, walk, 3, activated, blooded]}, commanders: {Corn: [D8, done, attached]}, fights: [[Drag, Mary]], agenda: [{step: spur}, {step: spur, side: defender}, {step: blows, number: 1}, {step: aftermath}, {step: act}, {step: lead}], activation: [Drag, 0, 0, Corn, 0, 0, begun, moved]}}
end: of save
