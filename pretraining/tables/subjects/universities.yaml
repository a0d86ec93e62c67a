tables: [universities, College, college_scorecard, tuition_cost, World University Rankings]
rows: [university/universities, school/schools, institution/institutions, college/colleges, uni/unis]
columns:
  name:
    headings: [University, Institution Name, INSTNM, school_name, College]
    values: [Stanford, Yale, Princeton, Cornell, Duke, Rice, Emory, Tufts, Purdue, Rutgers, Clemson, Baylor, Vanderbilt, Georgetown, Northwestern, Amherst, Oberlin, Wellesley, Spelman, Howard, Tulane, Auburn, Gonzaga, Villanova, Carnegie Mellon, Johns Hopkins, Notre Dame, Wake Forest, Bryn Mawr, Caltech]
    called: [name, university name, institution name]
  unit:
    headings: [UNITID, Institution ID, ipeds_id, School Code]
    values: code 999999
    called: [institution id, school code, unit id]
    ask: [what number is @ filed under, which code do I put on the form for @, what id does @ have, how is @ numbered]
    is: ["have the id #", "are filed under #", "use the code #"]
  state:
    headings: [State, STABBR, state_name, Location]
    values: state
    called: [state, location, home state]
    ask: [where is @, which state is @ in, where would I move to for @, whereabouts is @ located]
    is: ["are in #", "are located in #", "have their campus in #"]
    before: true
  region:
    headings: [Region, census_region, REGION, Part of Country]
    values: [Northeast, Midwest, South, Mountain West, Pacific=west coast, Great Plains]
    belongs: state
    called: [region, part of the country, census region]
    ask: [what part of the country is @ in, which region does @ fall under, which side of the country is @ on, what wider area is @ in]
    is: ["are in the #", "lie in the # region", "belong to the #"]
    before: true
  control:
    headings: [Type, CONTROL, ownership, Sector, institutionType]
    values: [Public=state school, Private, For-profit, Community College=junior college, Military Academy=service academy, Seminary]
    called: [type, sector, ownership]
    ask: [is @ public or private, what kind of school is @, what sort of institution is @, which sector is @ in]
    is: ["are #", "are classed as #", "count as #"]
    before: true
  founded:
    headings: [Founded, Established, year_founded, Est., charterYear]
    values: year 1636 2005
    called: [founding year, year established, year founded]
    ask: [when was @ set up, when did @ open its doors, how long has @ been around, what year does @ date back to]
    is: ["were set up ~", "were founded ~", "opened/open ~"]
    more: ["are newer than #"]
    less: ["are older than #"]
    most: [newest, youngest]
    least: [oldest, =have been around the longest]
  score:
    headings: [Overall Score, total_score, League Table Score, scores.overall]
    values: number 22.0 99.0
    called: [score, rating, league table score]
    ask: [how is @ rated, how many points did @ get in the league table, how well does @ score, what mark did the guide give @]
    is: ["score ~", "are rated ~", "got/get ~ points in the league table"]
    more: ["are rated higher than #"]
    less: ["score worse than #"]
    most: [best rated, top scoring]
    least: [worst rated, =got/get the fewest points]
  undergrads:
    headings: [Undergraduates, UGDS, F.Undergrad, ug_enrollment, "Bachelor's students"]
    values: number 400 58000
    called: [undergraduates, undergrads, undergraduate enrolment]
    ask: [how many undergrads go to @, how many are doing a first degree at @, "how many bachelor's students does @ have", how big is the undergraduate body at @]
    is: ["have ~ undergrads", "teach ~ first degree students", "enrol ~ undergraduates"]
    more: ["have more undergrads than #"]
    less: ["have fewer undergrads than #"]
    most: [=have the most undergrads]
    least: [=teach the fewest first degree students]
    total: [how many undergrads go to *]
  postgrads:
    headings: [Postgraduates, GRADS, grad_enrollment, Graduate Students, pgStudents]
    values: number 0 24000
    called: [postgraduates, grad students, postgrads]
    ask: [how many postgrads are at @, "how many are doing a master's or PhD at @", how big is the grad school at @, how many study for higher degrees at @]
    is: ["have ~ postgrads", "teach ~ grad students", "enrol ~ people on higher degrees"]
    more: ["have a bigger grad school than #"]
    less: ["have fewer postgrads than #"]
    most: [=have the biggest grad school]
    least: [=have the fewest postgrads]
    total: [how many grad students are at *]
  fee_in:
    headings: [In-State Tuition, in_state_tuition, TUITIONFEE_IN, Resident Fees ($)]
    values: number 3000 62000 $
    called: [in-state tuition, resident fees, local fees]
    ask: [what do locals pay at @, how much is @ if you live in the state, what does @ charge residents, how much does @ cost in-state]
    is: ["charge locals ~", "cost ~ in-state", "charge residents ~ a year"]
    more: ["charge locals more than #"]
    less: ["are cheaper for residents than #"]
    most: [=charge locals the most]
    least: [=are the cheapest for residents, =cost the least in-state]
  fee_out:
    headings: [Out-of-State Tuition, out_of_state_tuition, TUITIONFEE_OUT, Outstate, Nonresident Fees ($)]
    values: number 8000 68000 $
    called: [out-of-state tuition, non-resident fees, fees for outsiders]
    ask: [what do outsiders pay at @, how much is @ if you come from another state, what does @ charge non-residents, how much does @ cost out of state]
    is: ["charge outsiders ~", "cost ~ out of state", "charge non-residents ~ a year"]
    more: ["charge outsiders more than #"]
    less: ["are cheaper for non-residents than #"]
    most: [=charge outsiders the most]
    least: [=are the cheapest for non-residents]
  admit:
    headings: [Acceptance Rate, ADM_RATE, pct_admitted, Admit %, admissionRate]
    values: number 3.5 98.0 %
    called: [acceptance rate, admission rate, admit rate]
    ask: [how hard is it to get into @, what are my chances of a place at @, how selective is @, what percent of applicants does @ take]
    is: ["accept ~ percent of applicants", "let in ~ percent", "admit ~ percent of those who apply"]
    more: ["are easier to get into than #"]
    less: ["are harder to get into than #", "are more selective than #"]
    most: [least selective, =are the easiest to get into]
    least: [most selective, =are the hardest to get into]
  finish:
    headings: [Graduation Rate, Grad.Rate, completion_rate, C150_4_PCT, Share who finish their degree]
    values: number 18 99 %
    called: [graduation rate, completion rate, grad rate]
    ask: [what percent finish their degree at @, how likely am I to graduate from @, what share of students make it through @, what percent leave @ with a degree]
    is: ["graduate ~ percent of students", "see ~ percent finish", "get ~ percent through to a degree"]
    more: ["have better completion than #"]
    less: ["have worse completion than #"]
    most: [=get the largest share through to a degree]
    least: [=have the worst completion]
  president:
    headings: [President, Vice-Chancellor, chief_admin, CHFNM, Rector]
    values: person
    called: [president, head, chancellor, leader]
    ask: [who runs @, who is in charge of @, who leads @, who heads @]
    is: ["are run by #", "are led by #", "have # in charge"]
  faith:
    headings: [Religious Affiliation, RELAFFIL, denomination, Church]
    values: [Roman Catholic=Catholic, Baptist, Methodist, Lutheran, Presbyterian, Jewish, Quaker]
    called: [religious affiliation, denomination, faith, religion]
    ask: [which church is @ tied to, what religion is @, what faith does @ follow, which denomination is behind @]
    is: ["are #", "are tied to the # faith", "have # roots"]
    is_not: [are secular, have no religious ties]
    before: true
  housing:
    headings: [Campus Housing, has_dorms, "On-campus accommodation?", ROOM]
    values: flag
    called: [campus housing, dorms, student accommodation]
    ask: [can you live on campus at @ or not, does @ have dorms or not, is there housing at @ or not, does @ put students up or not]
    is: [have dorms, offer campus housing, let students live on campus]
    before: [residential]
absent:
  - how many people applied to @
  - how much is room and board at @
  - how many international students are at @
  - who founded @
  - what was the score of @ the year before
  - how big is the endowment of @
  - what SAT score do I need for @
  - what is the mascot of @
  - whose graduates earn the most
  - how many professors does @ have
questions:
  - "how many undergrads at {name} | list undergrads"
  - "We live in the state. What would {name} charge us? | list fee_in"
  - "{name} cost for someone from another state | list fee_out"
  - "how hard is {name} to get in | list admit"
  - "who's in charge over at {name} | list president"
  - "which school has id {unit} | list name"
  - "how many points did {name} get in the league table? | list score"
  - "what part of the country is {state} in | list region"
  - "{control: community colleges} in {state} | list name"
  - "give me {faith: Catholic} schools that have {housing yes: dorms} | list name"
  - "which states have a {control: military academy} | list state"
  - "unis in the {region: Midwest} or the {or region: South} | list name"
  - "heads of all the {control: seminaries} | list president"
  - "colleges with a {faith filled: religious affiliation} | list name"
  - "how many universities in {state} | count"
  - "how many {control: state schools} are on the {region: west coast} | count"
  - "{faith: Baptist} colleges, number of | count"
  - "how many was founded in {founded} | count"
  - "count {control: private} ones offering {housing yes: campus housing} | count"
  - "I'm planning a recruiting tour, how many campuses are there in {state} and {or state}? | count"
  - "how many institutions have {name contains} in the name | count"
  - "what fraction are {control: for-profit} | share"
  - "under ${fee_out <} for non-residents and accepts more than {admit >}%, which | list name"
  - "schools with {postgrads >=} to {postgrads <=} grad students | list name"
  - "how many {control: public} universities graduate at least {finish >=} percent | count"
  - "how much more do locals pay at {name} than {or name} | difference fee_in"
  - "which {state} schools don't have {housing no: dorms} | list name"
  - "how many are {faith empty: secular} | count"
  - "outside the {region !=: Northeast}, which is oldest | bottom name by founded"
  - "{region} institutions excluding {control !=: private} ones | list name"
  - "who's missing a {finish empty: graduation rate} | list name"
  - "cheapest college for residents in {state} | bottom name by fee_in"
  - "what's the lowest out-of-state tuition | min fee_out"
  - "{top} hardest to get into | bottom name by admit"
  - "best rated {control: public} uni | top name by score"
  - "which state has the most undergrads altogether | top state by sum undergrads"
  - "{nth} biggest grad school | top name by postgrads"
  - "how many postgrads study in {state} in total | sum postgrads"
  - "median in-state tuition at {control: community colleges} | median fee_in"
  - "how many states have a {faith: Lutheran} college | distinct state"
  - "average completion rate by sector | each control by average finish"
  - "is {name} {control: private}? | yesno"
  - "can you {housing yes: live on campus} at {name} | yesno"
  - "anything in {state} older than {founded <} | yesno"
  - "why is {name} so expensive | cannot"
