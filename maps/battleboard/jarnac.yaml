title: The Battle of Jarnac
briefing: >-
  13 March 1569. The royal army has bridged the Charente by night and caught the Huguenot rearguard. Coligny turns at
  bay behind the Guirlande brook, while Condé hurries back with his gendarmes. Anjou must force the one bridge, or
  wade, and break them; the Huguenots must make the crossing cost too much.
ruleset: battleboard
options: {break_at: 80}
map: jarnac.tmx
attacker:
  name: Royal army
  units:
    - {id: A1, kind: gendarme, at: 54, name: Montpensier's companies}
    - {id: A2, kind: elite_horse, at: 55, name: Guise's companies}
    - {id: A3, kind: elite_horse, at: 64, name: Anjou's companies}
    - {id: A4, kind: reiters, at: 56, name: The Rhinegrave's reiters}
    - {id: A5, kind: reiters, at: 65, name: Bassompierre's reiters}
    - {id: A6, kind: elite_foot, at: 53, name: Brissac's old bands}
    - {id: A7, kind: foot, at: 52, name: Royal arquebusiers}
    - {id: A8, kind: foot, trait: pontoniers, at: 63, name: Biron's bridging party}
    - {id: A9, kind: light_guns, at: 53, name: Field pieces}
    - {id: A10, kind: leader, lv: 1, at: 64, name: Tavannes}
    - {id: A11, kind: leader, lv: 1, at: 54, name: Montpensier}
defender:
  name: Huguenots
  units:
    - {id: D1, kind: elite_foot, at: 33, name: Puyviault's arquebusiers}
    - {id: D2, kind: foot, at: 32, name: Fontrailles's foot}
    - {id: D3, kind: gendarme, at: 14, name: Coligny's companies}
    - {id: D4, kind: gendarme, at: 15, name: Andelot's companies}
    - {id: D5, kind: gendarme, at: 13, name: Condé's companies}
    - {id: D6, kind: light_horse, at: 35, name: La Noue's horse}
    - {id: D7, kind: leader, lv: 3, at: 33, name: Coligny}
    - {id: D8, kind: leader, lv: 3, at: 13, name: Condé}
