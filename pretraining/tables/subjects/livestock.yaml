tables: [livestock, herd register, cattle_records, stock book, herd]
rows: [animal/animals, beast/beasts, head of cattle/cattle]
columns:
  tag:
    headings: [Ear Tag, Tag No, tag_id, EID, Animal]
    values: code UK99999
    called: [tag, ear tag, tag number]
    is: ["are tagged #", "wear tag #"]
  class:
    headings: [Class, Stock Type, category, ANML_CLS]
    values: [Cow, Heifer, Steer=bullock, Bull, Calf=calves]
    called: [class, stock type]
    ask: [is @ a heifer or a steer, what sort of stock is @, what is @ down as]
    is: ["are classed as #", "are down as a #"]
  breed:
    headings: [Breed, Breed Type, breed_desc, BRD]
    values: [Aberdeen Angus=Angus, Hereford, Limousin, Charolais, Simmental, Highland, Belted Galloway=beltie, Shorthorn, British Blue]
    called: [breed, breeding]
    ask: [what strain of cattle is @, what blood is @, is @ an Angus or something else]
    is: ["are #", "are of # breeding"]
    before: true
  born:
    headings: [DOB, Born, birth_date, BRTH_DT]
    values: date 2015 2025
    called: [date of birth, birth date, DOB]
    ask: [when was @ born, when was @ dropped, when did @ hit the ground]
    is: ["were born ~", "were dropped ~"]
    more: ["were born later than #"]
    less: ["were born earlier than #"]
    most: [youngest]
    least: [oldest]
  sire:
    headings: [Sire, Father, sire_name, SIRE_ID]
    values: [Netherton Duke, Ironside, Glenfield Major, Red Rocket, Hallmark, Blackthorn King, Samson, Wexford Lad]
    called: [sire, father]
    ask: [who is @ by, which bull got @, who fathered @]
    is: ["were sired by #", "are by #"]
    is_not: [have no recorded sire]
  dam:
    headings: [Dam, Mother, dam_name, DAM_ID]
    values: [Buttercup, Primrose, Old Bess, Marigold, Duchess, Bluebell, Heather, Queenie, Snowdrop, Molly]
    called: [dam, mother]
    ask: [who is @ out of, which cow had @, who's the mum of @]
    is: ["are out of #", "were born to #"]
  birth_kg:
    headings: [Birth Weight (kg), BW, birth_wt, wtAtBirth]
    values: number 26 55 kg
    called: [birth weight, weight at birth]
    ask: [how big was @ when born, what did @ weigh as a newborn, how heavy did @ start out]
    is: ["weighed/weigh ~ at birth", "were born weighing ~"]
    more: ["were heavier at birth than #"]
    less: ["were born lighter than #"]
    most: [=were heaviest at birth]
    least: [=were smallest at birth]
  live_kg:
    headings: [Liveweight (kg), Current Weight, last_wt, LWT]
    values: number 90 1050 kg
    called: [liveweight, current weight, weight]
    ask: [how heavy is @ now, what did @ go over the scales at, what is @ weighing these days]
    is: ["weigh ~", "are ~ kg on the hoof"]
    more: ["are heavier than #"]
    less: ["weigh less than #"]
    most: [heaviest, biggest]
    least: [lightest]
    total: [what do * weigh as a lot, how many kilos would * put on the lorry]
  field:
    headings: [Field, Paddock, grazing_loc, MOB_LOC]
    values: [Top Field, Long Meadow, River Piece, Home Paddock, Church Acre, The Moor, Big Shed, Far Bank]
    called: [field, paddock, location]
    ask: [where is @ grazing, where have we put @, what ground is @ on]
    is: ["graze #", "are out in #", "are kept in #"]
  condition:
    headings: [Condition Score, BCS, body_cond, CS]
    values: number 1 5
    called: [condition score, BCS, body condition]
    ask: [what nick is @ in, how well covered is @, how fat or thin is @]
    is: ["score ~ for condition", "have a BCS of ~"]
    more: ["carry more condition than #"]
    less: ["are thinner than #"]
    most: [fattest]
    least: [thinnest]
  tested:
    headings: [Last TB Test, TB Tested, tb_date, TB_DT]
    values: date 2023 2025
    called: [TB test date, last test]
    ask: [when was @ last tested, when did the vet do @ for TB, how recent is the TB test on @]
    is: ["were TB tested ~", "had/have their last test ~"]
    is_not: [have never been tested]
    more: ["were tested later than #"]
    less: ["were tested earlier than #"]
    most: [most recently tested]
    least: [=were tested longest ago]
  homebred:
    headings: [Homebred, Born on Farm, home_bred, HB]
    values: flag
    called: [homebred status, provenance]
    ask: [is @ homebred or bought in, did we breed @ or buy it, is @ our own or from the mart]
    is: [are homebred, were born on the farm]
    is_not: [were bought in]
    before: [homebred]
  value:
    headings: [Valuation, Est. Value (£), book_value, VAL]
    values: number 250 5200 £
    called: [value, valuation, worth]
    ask: [what is @ worth, what would @ fetch, what is @ on the books at]
    is: ["are worth ~", "are valued at ~"]
    more: ["are worth more than #"]
    less: ["are valued lower than #"]
    most: [most valuable]
    least: [least valuable]
    total: [what are * worth all told]
  remarks:
    headings: [Remarks, Notes, stockman_notes, CMT]
    values: notes
    called: [remarks, notes]
    ask: [what has the stockman written about @, what should I know about @, what's noted against @]
    is: ["have the remark #", "are noted as #"]
absent:
  - what was the weaning weight of @
  - when is @ due to calve
  - who is the grandsire of @
  - which field was @ in before
  - what did we pay for @
  - when was @ last wormed
  - how much milk does @ give
  - what ration is @ on
  - is @ horned or polled
  - which animal has had the most calves
  - what's the passport number of @
  - who did we buy @ from
questions:
  - "{tag} is lame, which field do I send the vet to | list field"
  - "what's {tag} by | list sire"
  - "dob {tag} | list born"
  - "How did {tag} weigh last time through the crush? | list live_kg"
  - "tag of {dam}'s {born year} calving | list tag"
  - "mother of {tag} | list dam"
  - "what's the {breed} {class: bull} valued at | list value"
  - "birth wt for whichever is by {sire} out of {dam} | list birth_kg"
  - "read out the remarks on {tag} | list remarks"
  - "who's up in {field} | list tag"
  - "{breed} {class: heifers}, tag numbers | list tag"
  - "progeny of {sire} | list tag"
  - "can only make out {tag ends} on the end of the tag, who is it | list tag"
  - "which fields have {class: calves} in | list field"
  - "{homebred yes: homebred} {class: steers} for the sale catalogue | list tag"
  - "I'm counting {field}, how many should there be | count"
  - "head of {breed} | count"
  - "how many were born in {born year} | count"
  - "how many {class: heifers} has {sire} left us | count"
  - "{class: bullocks} at {live_kg >=} kg or better, how many | count"
  - "how many did the vet TB test on {tested day} | count"
  - "how many of the {class: cows} did we {homebred yes: breed ourselves} | count"
  - "number across {field} and {or field} | count"
  - "thin {class: cows}, condition below {condition <} | list tag"
  - "buyer wants them {live_kg >=} to {live_kg <=} kilos | list tag"
  - "born after {born > month} and already over {live_kg >}kg | list tag"
  - "whose TB test was earlier than {tested < day} | list tag"
  - "which dams threw anything above {birth_kg >} kg at birth | list dam"
  - "all in {field} bar the {class !=: calves} | list tag"
  - "how many weren't {homebred no: born on the farm} | count"
  - "inspection coming, who has no {tested empty: TB test date} | list tag"
  - "{class: heifers} not by {sire !=}, so he can run with them | list tag"
  - "count those with the {sire empty: sire} unrecorded | count"
  - "heaviest {class: steer} on the place | top tag by live_kg"
  - "which bull throws the biggest birth weights on average | top sire by average birth_kg"
  - "field carrying the most stock | top field by count"
  - "{top} oldest {class: cows}, for the cull list | bottom tag by born"
  - "what breed is our most valuable beast | top breed by value"
  - "which breed accounts for most of the herd's value | top breed by sum value"
  - "herd valuation for the bank | sum value"
  - "total liveweight on {field} | sum live_kg"
  - "av. birth weight {breed} {born year} | average birth_kg"
  - "how many sires have we used | distinct sire"
  - "poorest condition score among the {class: cows} | min condition"
  - "is there a {class: bull} in {field}? walkers are asking | yesno"
  - "was {tag} {homebred yes: bred here} | yesno"
  - "did {dam} have anything in {born year} | yesno"
  - "mean liveweight field by field | each field by average live_kg"
  - "kilos between {tag} and {or tag} as they stand now | difference live_kg"
  - "move {tag} to {field} | cannot"
