tables: [experiments, lab_notebook, ELN export, reaction_screen, Run Log]
rows: [experiment/experiments, run/runs, trial/trials, reaction/reactions, attempt/attempts]
events: true
columns:
  id:
    headings: [Experiment ID, run_id, ExpNo, Notebook Ref, exp.code]
    values: code EXP-9999
    called: [experiment id, run number, notebook reference, code]
    ask: [what is @ written up under, what number did @ get, how is @ labelled, where do I find @ in the notebook]
    is: ["are labelled #", "are written up as #", "have the number #"]
  researcher:
    headings: [Researcher, operator, Performed By, chemist_name, RunBy]
    values: person
    called: [researcher, operator, chemist, scientist]
    ask: [who did @, who ran @, whose work is @, who carried out @, who was at the bench for @]
    is: ["were run by #", "were done by #", "were carried out by #"]
    twin: reviewer
    either: ["were run or checked by #", "involved/involve # in either role"]
  group:
    headings: [Research Group, lab_group, Team, GRP]
    values: [Catalysis, Polymers, Process Development, Medicinal Chemistry=med chem, Materials, Formulation, Analytical]
    called: [research group, team, lab, department]
    ask: [which team did @, which lab is @ from, what part of the department ran @, whose group does @ belong to]
    is: ["came/come from the # team", "belong to #", "were done in the # lab"]
    before: true
    belongs: researcher
  reviewer:
    headings: [Reviewed By, witness, Countersigned, checker_name]
    values: person
    called: [reviewer, witness, checker]
    ask: [who checked @, who signed off @, who looked over @, who approved @]
    is: ["were checked by #", "were signed off by #", "were approved by #"]
    is_not: [are unchecked, are awaiting sign-off]
  catalyst:
    headings: [Catalyst, cat, catalyst_metal, CAT_TYPE]
    values: [Palladium=Pd, Platinum=Pt, Nickel=Ni, Copper=Cu, Ruthenium=Ru, Iron, Zeolite, Lipase=enzyme]
    called: [catalyst, catalyst type, promoter]
    ask: [what was @ catalysed with, what sped @ up, what was added to drive @, which metal or enzyme did @ use]
    is: ["used/use #", "were catalysed by #", "were run over #"]
    is_not: [were uncatalysed]
    before: true
  solvent:
    headings: [Solvent, medium, solvent_name, SOLV]
    values: [Water, Ethanol=EtOH, Methanol=MeOH, Acetone, Toluene, THF=tetrahydrofuran, DMSO, Acetonitrile=MeCN, Hexane]
    called: [solvent, medium, liquid]
    ask: [what was @ run in, what was everything dissolved in for @, which liquid did @ use, what was the mixture made up in for @]
    is: ["were run in #", "were dissolved in #", "were done in #"]
    before: true
  started:
    headings: [Start Date, started_on, Set Up, dateBegun]
    values: date 2020 2025
    called: [start date, setup date, first day]
    ask: [when was @ set up, when did @ begin, what day did they kick off @, when did @ get going]
    is: ["were set up ~", "began/begin ~", "were kicked off ~"]
    more: ["began/begin later than #"]
    less: ["were set up earlier than #"]
    most: [newest, =were set up last]
    least: [oldest, =began/begin first]
  finished:
    headings: [End Date, completed_on, Worked Up, dateFinished]
    values: date 2020 2025
    called: [end date, completion date, last day]
    ask: [when did @ finish, when was @ wrapped up, what day was @ stopped, when was @ over]
    is: ["finished/finish ~", "were wrapped up ~", "were stopped ~"]
    is_not: [are still running, are unfinished]
    more: ["finished/finish later than #"]
    less: ["finished/finish earlier than #"]
    most: [=finished/finish last]
    least: [=finished/finish first]
  set_temp:
    headings: [Set Temp (°C), target_temp, T_set, Setpoint]
    values: number 0 180
    called: [set temperature, target temperature, setpoint]
    ask: [how hot was @ meant to be, what was the heater set to for @, what temperature were they aiming for in @, how warm should @ have been]
    is: ["were set to ~ degrees", "aimed/aim for ~ degrees", "were meant to run at ~ °C"]
    more: ["were set hotter than #"]
    less: ["were set cooler than #"]
    most: [=were set the hottest]
    least: [=were set the coolest]
  actual_temp:
    headings: [Measured Temp (°C), actual_temp, T_obs, Probe Reading]
    values: number 0.0 195.0
    called: [measured temperature, actual temperature, probe reading]
    ask: [how hot did @ really get, what did the thermometer show in @, what temperature did @ reach, how warm did @ turn out]
    is: ["reached/reach ~ degrees", "were measured at ~ °C", "showed/show ~ on the thermometer"]
    more: ["got/get hotter than #"]
    less: ["stayed/stay cooler than #"]
    most: [=got/get the hottest]
    least: [=stayed/stay the coolest]
  hours:
    headings: [Time (h), duration_hr, Reaction Time, rxnHours]
    values: number 0.5 72.0 h
    called: [duration, reaction time, run time, hours]
    ask: [how long did @ take, how long was @ left on, how many hours did @ go for, how long did @ last]
    is: ["took/take ~ hours", "ran/run for ~ hours", "lasted/last ~ hours"]
    more: ["took/take longer than #"]
    less: ["were quicker than #"]
    most: [longest, slowest]
    least: [quickest, shortest]
    total: [how many hours went into *, how long did * take altogether]
  mass_in:
    headings: [Starting Material (g), mass_in_g, SM_mass, Input Mass]
    values: number 0.10 50.00 g
    called: [starting mass, input mass, scale]
    ask: [how much went into @, how many grams did @ start with, what scale was @ on, how much material did @ use up]
    is: ["started/start with ~ grams", "used/use up ~ g", "were on a scale of ~ grams"]
    more: ["used/use more material than #"]
    less: ["started/start with less than #"]
    most: [largest-scale, =used/use the most material]
    least: [smallest-scale]
    total: [how much material did * use up]
  mass_out:
    headings: [Product (g), mass_out_g, Isolated Mass, prodWt]
    values: number 0.01 45.00 g
    called: [product mass, isolated mass, output]
    ask: [how much came out of @, how many grams did @ make, how much product did we get from @, how many grams were left at the end of @]
    is: ["made/make ~ grams", "gave/give ~ g of product", "ended/end up with ~ grams"]
    more: ["made/make more product than #"]
    less: ["made/make less product than #"]
    most: [=made/make the most product]
    least: [=made/make the least product]
    total: [how much product came out of *, how many grams did * make in all]
  purity:
    headings: [Purity (%), purity_pct, HPLC Area %, Assay]
    values: number 55.0 99.9 %
    called: [purity, assay, HPLC result]
    ask: [how clean was @, how pure did @ come out, what did the HPLC say for @, how good was the quality of the product from @]
    is: ["were ~ percent pure", "came/come out ~ % clean", "assayed/assay at ~"]
    more: ["were purer than #"]
    less: ["were dirtier than #"]
    most: [purest, cleanest]
    least: [least pure, dirtiest]
  outcome:
    headings: [Outcome, result, Verdict, run_outcome]
    values: [Success=successful=worked, Failed=failure, Inconclusive=unclear, Aborted=abandoned, Contaminated]
    called: [outcome, result, verdict]
    ask: [how did @ go, how did @ turn out, what came of @, what was the upshot of @]
    is: ["were marked #", "ended/end as #", "went/go down as #"]
    before: true
  control:
    headings: [Control, is_control, CTRL, "Control run?"]
    values: flag
    called: [control flag, control status, baseline flag]
    is: [are controls, served/serve as a baseline, were run as a control]
    before: [control, baseline]
absent:
  - how much catalyst went into @
  - what volume of solvent did @ use
  - what was the room temperature during @
  - on what date was @ signed off
  - how pure was the starting material for @
  - what pressure was @ run at
  - how fast was @ stirred
  - which grant paid for @
  - what colour was the product of @
  - what did the reagents cost in total
questions:
  - "who ran {id} | list researcher"
  - "and {id}, who signed that off? | list reviewer"
  - "how many grams did we get out of {id} | list mass_out"
  - "I want to repeat {id}. What was the hotplate set to? | list set_temp"
  - "how did the {catalyst} run that {researcher} set up on {started day} go | list outcome"
  - "{id} how many hours | list hours"
  - "which team's {researcher} in | list group"
  - "thermometer reading for the {solvent} reaction that ended {finished day} | list actual_temp"
  - "list the {outcome: failures} | list id"
  - "What solvents has {researcher} tried with {catalyst}? | list solvent"
  - "everything {researcher either} either ran or checked | list id"
  - "{control yes: controls} from the {group} lab, ids only | list id"
  - "who's been working in {solvent} or {or solvent} | list researcher"
  - "catalysts that {outcome: worked} in {solvent: water} | list catalyst"
  - "how many reactions has {researcher} done | count"
  - "{outcome: successes} with {catalyst}: how many? | count"
  - "For the annual report, the number of experiments {group} began in {started year}. | count"
  - "how many {control yes: baselines} are there | count"
  - "how many did {reviewer} approve | count"
  - "tally the attempts wrapped up in {finished month} | count"
  - "what percent got {outcome: abandoned} | share"
  - "how many runs have a {reviewer filled: witness} listed | count"
  - "runs at least {purity >=}% pure that took under {hours <} h | list id"
  - "set to no more than {set_temp <=} but actually went above {actual_temp >}, which were they | list id"
  - "how many started with between {mass_in >=} and {mass_in <=} grams | count"
  - "how much longer did {id} take than {or id} | difference hours"
  - "which of {researcher}'s runs have no {finished empty: end date} entered | list id"
  - "mean purity, skipping anything that's a {control no: control} | average purity"
  - "how many {catalyst} trials were not a {outcome !=: success} | count"
  - "whose experiments are missing a {reviewer empty: reviewer} | list researcher"
  - "product made in anything but {solvent !=}, total grams | sum mass_out"
  - "cleanest run | top id by purity"
  - "highest purity we've hit with {catalyst} | max purity"
  - "Who has the most {outcome: failed} attempts? | top researcher by count"
  - "which catalyst is quickest on average | bottom catalyst by average hours"
  - "{top} biggest-scale reactions in {solvent} | top id by mass_in"
  - "what solvent was the most recently started one in | top solvent by started"
  - "how many hours has {group} clocked up | sum hours"
  - "how many people have run something with {catalyst} | distinct researcher"
  - "average grams of product, per solvent | each solvent by average mass_out"
  - "starting material used up by {researcher} since {started >= month} | sum mass_in"
  - "was {id} a {control yes: control}? | yesno"
  - "has anyone tried {catalyst} in {solvent} yet | yesno"
  - "Did {id} come out more than {purity >} percent pure | yesno"
  - "why did {id} go wrong | cannot"
