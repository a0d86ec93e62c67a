tables: [schools, school directory, edubase_extract, district_schools, School Profiles]
rows: [school/schools, campus/campuses, establishment/establishments]
columns:
  name:
    headings: [School, School Name, EstablishmentName, sch_name, SCHNAM]
    values: [Oakfield Academy, Lincoln High, St Joseph's, Riverbend Elementary, Hillside Primary, Roosevelt Middle, Kingsmead, Maple Grove, Westbrook College, Holy Trinity, Greenacres, Jefferson Prep, Parkview, Ashdown Grammar, Cedar Ridge, Northfield, Lakeshore Charter, Meadowbank, Franklin Tech, Brookside, Queensway, Sunnydale, Elm Tree Infants, Harbour View, Stonebridge, Willow Creek, Carver Magnet]
    called: [name, school name]
    is: ["are called #", "are named #"]
  urn:
    headings: [URN, school_id, NCES ID, Estab No]
    values: code 999999
    called: [URN, school id, reference number]
    ask: [what does the ministry know @ as, which identifier goes on forms for @, how is @ numbered]
    is: ["have the URN #", "are registered under #"]
  level:
    headings: [Level, phase, School Level, PhaseOfEducation]
    values: [Nursery=preschool, Primary=elementary, Middle, Secondary, Sixth Form, All-through]
    called: [level, phase, stage]
    ask: [what ages does @ take, what stage of education is @, is @ for little ones or teenagers]
    is: ["are # schools", "teach at # level"]
    before: true
  type:
    headings: [Type, funding_type, Governance, SCH_TYPE]
    values: [Public=state, Private=independent, Charter, Faith=religious, Special Needs, Vocational]
    called: [type, governance, sector]
    ask: [what kind of school is @, how is @ run, which sector is @ in]
    is: ["are run as # schools", "are in the # sector"]
    before: true
  district:
    headings: [District, local_authority, LEA, School Board]
    values: [Northern Unified, Eastvale, Central City, South Shore, Westmoor, Three Rivers, Lakeland, Upper Valley]
    called: [district, local authority, school board]
    ask: [which authority oversees @, whose area is @ in, who does @ come under]
    is: ["are in #", "come under #", "are overseen by #"]
    before: true
  address:
    headings: [Address, street_address, Street, ADDR1]
    values: address
    called: [address, street address]
    ask: [where is @, where do I post a letter to @, what do I put in the satnav for @]
    is: ["are at #", "stand at #"]
  head:
    headings: [Principal, Headteacher, head_name, HEAD]
    values: person
    called: [principal, head, headteacher]
    ask: [who runs @, who is in charge at @, who leads @]
    is: ["are run by #", "have # as principal"]
    is_not: [have no head]
    twin: deputy
    either: ["have # as head or deputy", "have # on the leadership team"]
  deputy:
    headings: [Vice Principal, Deputy Head, deputy_name, asstPrincipal]
    values: person
    called: [vice principal, deputy, deputy head]
    ask: [who is second in command at @, who stands in for the head of @, who is next in line at @]
    is: ["have # as deputy", "have # as vice principal"]
  roll:
    headings: [Enrollment, Number on Roll, NOR, total_students]
    values: number 45 2400
    called: [enrollment, roll, student numbers]
    ask: [how many kids go to @, how big is @, how many attend @]
    is: ["have ~ pupils", "teach ~ students"]
    more: ["are bigger than #"]
    less: ["have fewer pupils than #"]
    most: [biggest, largest]
    least: [smallest]
    total: [how many children attend *, how many students do * teach in all]
  capacity:
    headings: [Capacity, places, SchoolCapacity, seat_cap]
    values: number 60 2600
    called: [capacity, places, seats]
    ask: [how many can @ hold, how many was @ built for, how many children is there room for at @]
    is: ["have room for ~", "were built for ~ pupils"]
    more: ["have more places than #"]
    less: ["hold fewer than #"]
    most: [roomiest, =have the most places]
    least: [=have the fewest seats]
    total: [how many places do * offer]
  teachers:
    headings: [Teachers, teacher_fte, Teaching Staff, FTE_TCH]
    values: number 4 160
    called: [teachers, teaching staff, faculty]
    ask: [how many people teach at @, how large is the faculty of @, how many educators does @ employ]
    is: ["employ ~ teachers", "have a faculty of ~"]
    more: ["employ more teachers than #"]
    less: ["have a smaller faculty than #"]
    most: [=employ the most teachers]
    least: [=have the fewest teachers]
    total: [how many people teach at *]
  pass:
    headings: [Pass Rate, pct_proficient, Exam Pass %, passRate]
    values: number 31 99 %
    called: [pass rate, exam results, proficiency]
    ask: [how does @ do in exams, how good are results at @, how well do pupils test at @]
    is: ["have a pass rate of ~", "get ~ through their exams"]
    more: ["get better results than #"]
    less: ["do worse in exams than #"]
    most: [best performing, =get the best results]
    least: [worst performing]
  rating:
    headings: [Inspection Rating, OfstedRating, insp_grade, Judgement]
    values: [Outstanding, Good, Satisfactory, Requires Improvement, Inadequate]
    called: [inspection rating, judgement, inspection grade]
    ask: [what did inspectors make of @, how was @ judged, what verdict did @ get]
    is: ["were judged #", "are rated #"]
    before: true
  inspected:
    headings: [Last Inspected, insp_date, DateOfLastInspection, Last Visit]
    values: date 2014 2025
    called: [last inspection, inspection date]
    ask: [when did inspectors last visit @, when was @ last checked, how recent is the report on @]
    is: ["were last inspected ~", "had/have their last visit ~"]
    is_not: [have never been inspected]
    more: ["were inspected more recently than #"]
    less: ["were last visited earlier than #"]
    most: [most recently inspected]
    least: [=have gone longest since an inspection]
  boarding:
    headings: [Boarding, has_boarders, "Boarders?", RESID]
    values: flag
    called: [boarding, boarding provision]
    ask: [is @ boarding or day only, do pupils sleep at @ or go home, what is the residential setup at @]
    is: [take boarders, offer boarding, have dormitories]
    is_not: [are day schools]
    before: [boarding, residential]
absent:
  - when is the next inspection of @
  - what was the previous rating of @
  - how many girls attend @
  - how many teaching assistants work at @
  - who chairs the governors at @
  - how long is the waiting list at @
  - what are the fees at @
  - what time does @ start in the morning
  - what colour is the uniform at @
  - when was @ founded
  - which schools have a swimming pool
  - what is the average spend per pupil
questions:
  - "Who's the head at {name} now? | list head"
  - "{name} address | list address"
  - "how many kids go to {name} | list roll"
  - "We're viewing a house near {name}; what did the inspectors say? | list rating"
  - "where is {head} principal | list name"
  - "exam results at the {type} {level} in {district} | list pass"
  - "urn {urn} comes under which authority | list district"
  - "If the head of {name} is out, who do I ask for? | list deputy"
  - "when was {head}'s school in {district} last inspected | list inspected"
  - "{rating: outstanding} {level: primaries} in {district} | list name"
  - "mail merge: principals of all {type} schools | list head"
  - "which places take {boarding yes: boarders} | list name"
  - "Where does {head either} work, as head or deputy, not sure which | list name"
  - "inspected during {inspected month}, list them | list name"
  - "addresses for {district} plus {or district} | list address"
  - "how many {type: charters} are there | count"
  - "How many establishments does {district} oversee? | count"
  - "{level} schools judged {rating}, number of | count"
  - "how many got a visit from inspectors in {inspected year} | count"
  - "how many tiny schools, under {roll <} on roll, in {district} | count"
  - "count the {type: private} ones with {boarding yes: dorms} | count"
  - "how many campuses clear a {pass >}% pass rate | count"
  - "how many have {name contains} in their name | count"
  - "last inspection earlier than {inspected < year}, which schools | list name"
  - "{name} versus {or name}, who gets better results? | top name by pass"
  - "room for at least {capacity >=} but fewer than {roll <} enrolled | list name"
  - "{level} with {teachers >=} to {teachers <=} teachers | list name"
  - "has {district} or {or district} got more schools | top district by count"
  - "vacancies: where is the {head empty: principal} column empty | list name"
  - "schools in {district} that aren't {type !=: faith} | list name"
  - "How many {level: secondaries} have no {boarding no: boarding}? | count"
  - "neither {rating !=: outstanding} nor {rating !=: good}, how many | count"
  - "which ones actually have a {deputy filled: vice principal} | list name"
  - "top {top} {level} schools for exam results | top name by pass"
  - "who runs the biggest school by enrollment | top head by roll"
  - "Which district has the most {rating: inadequate} schools? | top district by count"
  - "whose inspection is the most out of date | bottom name by inspected"
  - "authority with the weakest average pass rate | bottom district by average pass"
  - "which school has the {nth} smallest roll in {district} | bottom name by roll"
  - "how many students are there in {district} | sum roll"
  - "total {level} places across {district} | sum capacity"
  - "What's the mean pass rate in the {type} sector? | average pass"
  - "{boarding yes: boarding} schools are spread over how many districts | distinct district"
  - "median faculty size | median teachers"
  - "is {name} {type: private} | yesno"
  - "Has {district} got even a single {rating} school? | yesno"
  - "can children {boarding yes: board} at {name} | yesno"
  - "how many more pupils at {name} than at {or name} | difference roll"
  - "teacher totals by district | each district by sum teachers"
  - "which {level} schools teach Latin | missing"
