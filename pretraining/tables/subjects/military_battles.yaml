tables: [battles, military_engagements, CDB90, battle list, war_history, land battles]
rows: [battle/battles, engagement/engagements, clash/clashes, fight/fights, action/actions]
columns:
  name:
    headings: [Battle, name, battle_name, Engagement, BattleName]
    values: [Austerlitz, Waterloo, Gettysburg, Antietam, Borodino, Leipzig, Blenheim, Poltava, Saratoga, Yorktown, Sedan, Solferino, Verdun, Tannenberg, Cambrai, Kursk, El Alamein, Shiloh, Marengo, Jena, Wagram, Inkerman, Mukden, Caporetto, Rossbach, Culloden, Vicksburg, Monte Cassino, Ramillies, Chickamauga]
    called: [name, battle name]
  war:
    headings: [War, conflict, war_name, Part Of]
    values: [Napoleonic Wars, American Civil War=Civil War, Crimean War, Seven Years' War, Great Northern War, World War I=WWI=Great War, World War II=WWII, Franco-Prussian War, War of the Spanish Succession]
    called: [war, conflict, wider war]
    ask: [what was @ part of, which conflict did @ belong to, in what war was @ fought, during which conflict did @ happen]
    is: ["were part of the #", "were fought in the #", "happened/happen during the #", "belong to the #"]
    before: true
  start:
    headings: [Start Date, date_began, Began, dateFrom, Opened]
    values: date 1700 1945
    called: [start date, first day, opening day]
    ask: [when did @ begin, when did the fighting start at @, when did @ break out, when were the first shots fired at @, when did @ kick off]
    is: ["began/begin ~", "started/start ~", "broke/break out ~"]
    more: ["began/begin later than #"]
    less: ["began/begin earlier than #"]
    most: [most recent, latest, =began/begin last]
    least: [earliest, =began/begin first]
  end:
    headings: [End Date, date_ended, Concluded, dateTo]
    values: date 1700 1945
    called: [end date, last day, final day]
    ask: [when did @ end, when was @ over, when did the fighting stop at @, until when did @ go on, when did the guns fall silent at @]
    is: ["ended/end ~", "finished/finish ~", "came/come to an end ~"]
    more: ["ended/end later than #"]
    less: ["were over before #"]
    most: [=ended/end last]
    least: [=ended/end first]
  country:
    headings: [Location, modern_country, Present-day Country, locn]
    values: [Belgium, Germany, Italy, Poland, Ukraine, Egypt, Czechia, Spain, Scotland, China, United States]
    called: [location, country, site, place]
    ask: [where was @ fought, where did @ take place, in what country is the battlefield of @, where did @ happen]
    is: ["were fought in #", "took/take place in #", "happened/happen in #"]
  continent:
    headings: [Theatre, theater, Continent, world_region]
    values: [Western Europe, Eastern Europe, North Africa, North America, East Asia, Mediterranean]
    belongs: country
    called: [theatre, region, part of the world]
    ask: [what part of the world was @ in, which region saw @, in which theatre was @, what corner of the globe was @ fought in]
    is: ["were in the # theatre", "were fought somewhere in #", "belong to the # region"]
  attacker:
    headings: [Attacker, attacker_1, Attacking Side, aggressor, ATT]
    values: [France=the French, Prussia=the Prussians, Austria=the Austrians, Russia=the Russians, Britain=the British, Sweden=the Swedes, Ottoman Empire=the Ottomans, Union, Confederacy=the Confederates, Japan=the Japanese]
    twin: defender
    either: ["involved/involve #", "had/have # on either side", "saw/see # take part"]
    called: [attacker, attacking side, aggressor, assailant]
    ask: [who attacked at @, who was on the offensive at @, which side struck first at @, who launched the assault at @]
    is: ["were launched by #", "had/have # attacking", "had/have # on the offensive"]
  defender:
    headings: [Defender, defender_1, Defending Side, DEF]
    values: [France=the French, Prussia=the Prussians, Austria=the Austrians, Russia=the Russians, Britain=the British, Sweden=the Swedes, Ottoman Empire=the Ottomans, Union, Confederacy=the Confederates, Japan=the Japanese]
    called: [defender, defending side, defending army]
    ask: [who defended at @, who was attacked at @, who was holding the ground at @, which side was on the defensive at @]
    is: ["were defended by #", "had/have # defending", "were attacks on #"]
  commander:
    headings: [Attacker Commander, attacker_commander, Assault Led By, attCO]
    values: [Napoleon, Wellington, Robert E. Lee=Lee, Ulysses Grant=Grant, Kutuzov, Marlborough, Frederick the Great, Moltke, Montgomery, Zhukov, Hindenburg, Charles XII]
    called: [attacking commander, commander, general, leader]
    ask: [who led the attack at @, who was in charge of the attackers at @, which general ran the assault at @, who commanded the offensive at @]
    is: ["were led by #", "had/have # leading the attack", "were commanded by #"]
  kind:
    headings: [Battle Type, battle_type, Kind of Action, engagementType]
    values: [Pitched Battle, Siege, Ambush, Skirmish, Raid, Landing, River Crossing]
    called: [type, kind, sort of action, battle type]
    ask: [what kind of fight was @, what sort of action was @, what form did @ take, how is @ classed]
    is: ["were a #", "took/take the form of a #", "count as a #"]
    before: true
  outcome:
    headings: [Outcome, attacker_outcome, Result, Result for the attacker]
    values: [Victory=win, Defeat=loss, Draw=stalemate=inconclusive, Surrender, Withdrawal=retreat]
    called: [outcome, result, upshot]
    ask: [how did @ turn out, how did it go for the attackers at @, what came of @, did the assault at @ succeed or fail]
    is: ["ended/end in #", "resulted/result in #", "were a # for the attacker"]
  attack_size:
    headings: [Attacker Strength, attacker_size, att_troops, Attacking Force (men)]
    values: number 800 400000
    called: [attacker strength, attacking troops, size of the attacking army, attackers]
    ask: [how many men attacked at @, how big was the attacking army at @, how many soldiers went into the assault at @, how strong were the attackers at @]
    is: ["had/have ~ attackers", "were launched with ~ men", "saw/see ~ soldiers attack"]
    more: ["had/have a bigger attacking army than #"]
    less: ["had/have fewer attackers than #"]
    most: [=had/have the biggest attacking army]
    least: [=had/have the fewest attackers]
    total: [how many men attacked in * altogether]
  defence_size:
    headings: [Defender Strength, defender_size, def_troops, Defending Force (men)]
    values: number 500 350000
    called: [defender strength, defending troops, size of the defending army, defenders]
    ask: [how many men defended at @, how big was the defending army at @, how many soldiers held the line at @, how strong was the defence at @]
    is: ["had/have ~ defenders", "were defended by ~ men", "saw/see ~ soldiers defend"]
    more: ["had/have a bigger defending army than #"]
    less: ["had/have fewer defenders than #"]
    most: [=had/have the biggest defending army]
    least: [=had/have the fewest defenders]
    total: [how many men defended in * altogether]
  killed:
    headings: [Killed, deaths, KIA, Total Dead, fatalities]
    values: number 20 120000
    called: [deaths, death toll, dead, fatalities]
    ask: [how many died at @, how many lives did @ cost, how many men fell at @, how deadly was @, how many lost their lives at @]
    is: ["killed/kill ~ men", "cost/cost ~ lives", "left/leave ~ dead"]
    more: ["were deadlier than #", "cost/cost more lives than #"]
    less: ["were less deadly than #"]
    most: [deadliest, bloodiest, =cost/cost the most lives]
    least: [least deadly, =cost/cost the fewest lives]
    total: [how many died in *, how many lives did * cost in all]
  wounded:
    headings: [Wounded, n_wounded, WIA, Total Injured]
    values: number 50 250000
    called: [wounded, injured, injuries]
    ask: [how many were hurt at @, how many men were injured at @, how many came away from @ with wounds, how many got hurt in @]
    is: ["left/leave ~ wounded", "injured/injure ~ men", "saw/see ~ soldiers hurt"]
    more: ["left/leave more men hurt than #"]
    less: ["had/have fewer injured than #"]
    most: [=left/leave the most men wounded]
    least: [=had/have the fewest injured]
    total: [how many were hurt in * altogether]
  surprise:
    headings: [Surprise, surprise_attack, "Surprise achieved?", surpa]
    values: flag
    called: [surprise, element of surprise]
    is: [were surprise attacks, came/come as a surprise, caught/catch the enemy off guard]
    before: [surprise]
absent:
  - who commanded the defence at @
  - how many prisoners were taken at @
  - how many civilians died at @
  - how many cannon did the attackers have at @
  - what time of day did @ begin
  - what was the weather like at @
  - which regiments fought at @
  - is there a memorial at @
  - which battle cost the most money
  - how many medals were awarded for @
questions:
  - "how many died at {name} | list killed"
  - "{name}: who was defending | list defender"
  - "When was {name} finally over? | list end"
  - "I keep forgetting which war {name} belongs to | list war"
  - "how many men did the attackers bring to {name} | list attack_size"
  - "how did {name} go in the end | list outcome"
  - "who led the assault at {name} | list commander"
  - "where was the {kind: siege} that began in {start year} | list country"
  - "which {kind: sieges} were in the {war} | list name"
  - "every battle {attacker either} fought in, on whichever side | list name"
  - "{commander}'s {outcome: defeats} | list name"
  - "Where did {attacker} attack {defender}? Battle names please. | list name"
  - "I'm touring {country} next summer, which battlefields are there | list name"
  - "who has {attacker} attacked | list defender"
  - "how many {kind: ambushes} | count"
  - "How many battles were there in the {war}? | count"
  - "how many times was {defender} on the defensive | count"
  - "number of {outcome: wins} for {commander} | count"
  - "count {surprise yes: surprise} {kind: raids} in {continent} | count"
  - "how many clashes involved {attacker either} before {start < year} | count"
  - "battles per war | each war by count"
  - "what share ended in a {outcome: stalemate} | share"
  - "fights that left over {killed >} dead | list name"
  - "fewer than {defence_size <} defenders against more than {attack_size >} attackers | list name"
  - "what broke out between {start >= year} and {start <= year} | list name"
  - "which was bloodier, {name} or {or name} | top name by killed"
  - "{war} battles fought outside {country !=} | list name"
  - "how many of {commander}'s attacks didn't end in {outcome !=: victory} | count"
  - "for which is the number of {wounded empty: wounded} missing | list name"
  - "{outcome: victories} won without {surprise no: surprise} | list name"
  - "deadliest one that wasn't a {kind !=: siege} | top name by killed"
  - "Bloodiest battle of the {war}? | top name by killed"
  - "highest death toll in a single action | max killed"
  - "which war cost the most lives | top war by sum killed"
  - "which general attacked most often | top commander by count"
  - "{top} smallest defending armies, which battles | bottom name by defence_size"
  - "what was the first battle fought in {country} | bottom name by start"
  - "how many men were hurt in the {war} | sum wounded"
  - "average attacking force when {attacker} was the aggressor | average attack_size"
  - "in how many countries did {commander} lead an attack | distinct country"
  - "how many more fell at {name} than at {or name} | difference killed"
  - "was {name} a {surprise yes: surprise attack} | yesno"
  - "Did {attacker} ever attack {defender}? | yesno"
  - "was {attacker either} at {name} at all | yesno"
  - "why did the attack at {name} fail | cannot"
