tables: [legislators, members, congress_current, assembly roster, MPs]
rows: [legislator/legislators, member/members, lawmaker/lawmakers, politician/politicians]
who: true
columns:
  given:
    headings: [First Name, first_name, Given Name, firstname]
    values: given
    called: [first name, given name]
    is: ["have the first name #", "answer to #"]
  family:
    headings: [Last Name, last_name, Surname, lastname]
    values: family
    called: [last name, surname]
    is: ["have the last name #", "are surnamed #"]
  id:
    headings: [Member ID, bioguide_id, MemberNo, leg_id]
    values: code A999999
    called: [member id, bioguide id]
    ask: [how is @ keyed in the records, which identifier does the clerk use for @, what reference stands for @]
    is: ["have the member id #", "are recorded as #"]
  party:
    headings: [Party, party_affil, Caucus, PTY]
    values: [Democrat=Dem=Democratic, Republican=GOP, Independent, Libertarian, Green, Progressive]
    called: [party, affiliation, caucus]
    ask: [which side of the aisle is @ on, who does @ sit with, what is @ politically]
    is: ["sit as a #", "belong to the # party", "caucus as #"]
    before: true
  chamber:
    headings: [Chamber, body, Legislative Body, chamber_cd]
    values: [Senate=senator=upper house, House=representative=lower house]
    called: [chamber, body]
    ask: [is @ a senator or a representative, where does @ serve, which floor does @ vote on]
    is: ["serve in the #", "sit in the #"]
    before: true
  state:
    headings: [State, state_name, Represents, ST]
    values: state
    called: [state, home state]
    ask: [where does @ represent, whose voters sent @, where was @ elected]
    is: ["represent #", "were elected in #", "speak for #"]
    before: true
  district:
    headings: [District, dist_no, CD, Seat No.]
    values: number 1 36
    called: [district, district number]
    ask: [which seat does @ hold, what number is the constituency of @, which numbered seat elected @]
    is: ["hold district #", "sit for district #"]
  born:
    headings: [Birthday, date_of_birth, DOB, birthDate]
    values: date 1938 1996
    called: [birthday, date of birth]
    ask: [when was @ born, what is the birth date of @, when did @ come into the world]
    is: ["were born ~", "have a birth date ~"]
    more: ["are younger than #"]
    less: ["are older than #"]
    most: [youngest]
    least: [oldest]
  elected:
    headings: [First Elected, first_elected, In Office Since, sinceYr]
    values: year 1980 2024
    called: [year first elected, first election]
    ask: [when did @ first win, since when has @ held office, when did @ enter the legislature]
    is: ["were first elected ~", "took/take office ~"]
    more: ["arrived/arrive later than #"]
    less: ["have served longer than #"]
    most: [newest, most junior]
    least: [longest serving, most senior]
  next:
    headings: [Next Election, term_end, Up In, reelectionYr]
    values: year 2026 2032
    called: [next election, term end, re-election year]
    ask: [when is @ up again, when does @ next face the voters, when does the term of @ run out]
    is: ["are up for re-election ~", "face the voters ~"]
    more: ["are up later than #"]
    less: ["face the voters sooner than #"]
    most: [=are up last]
    least: [=are up soonest]
  committees:
    headings: [Committees, cmte_assignments, Panels, committeeList]
    values: [Appropriations, Judiciary, Armed Services, Agriculture=Ag, Foreign Affairs, Ways and Means, Energy, Ethics, Budget, Intelligence=Intel, Veterans Affairs]
    many: true
    called: [committees, assignments, panels]
    ask: [what does @ sit on, which panels include @, what is @ assigned to]
    is: ["sit on #", "serve on the # committee", "are assigned to #"]
  sponsored:
    headings: [Bills Sponsored, bills_introduced, n_sponsored, BillsIntro]
    values: number 0 120
    called: [bills sponsored, bills introduced]
    ask: [how much legislation has @ put forward, how many measures did @ file, how many proposals has @ authored]
    is: ["introduced/introduce ~ bills", "have sponsored ~ bills"]
    more: ["filed/file more bills than #"]
    less: ["introduced/introduce fewer bills than #"]
    most: [most prolific, =filed/file the most bills]
    least: [=introduced/introduce the fewest bills]
    total: [how many bills did * introduce]
  passed:
    headings: [Bills Enacted, bills_passed, n_became_law, LawsMade]
    values: number 0 18
    called: [bills enacted, laws passed]
    ask: [how many laws has @ got through, how many proposals of @ became law, how much has @ got onto the statute book]
    is: ["got/get ~ bills enacted", "have passed ~ laws"]
    more: ["passed/pass more laws than #"]
    less: ["got/get fewer bills through than #"]
    most: [=got/get the most laws through]
    least: [=passed/pass the fewest laws]
    total: [how many laws have * got through]
  missed:
    headings: [Missed Votes %, missed_votes_pct, Absence Rate, pctMissed]
    values: number 0.0 28.0 %
    called: [missed votes, absence rate]
    ask: [how often does @ skip roll calls, how often is @ a no-show, how bad is the attendance of @]
    is: ["miss ~ of votes", "skip ~ of roll calls"]
    more: ["skip more votes than #"]
    less: ["show up more reliably than #"]
    most: [most absent, =skip the most votes]
    least: [=have the best attendance]
  veteran:
    headings: [Veteran, military_service, "Served in Military?", VET]
    values: flag
    called: [veteran status, military service]
    ask: [is @ a veteran or a lifelong civilian, what is the military background of @, did @ wear a uniform or not]
    is: [are veterans, served/serve in the military]
    is_not: [are lifelong civilians]
    before: [veteran, ex-military]
absent:
  - which state was @ born in
  - how many bills has @ co-sponsored
  - which committee does @ chair
  - what party did @ start out in
  - which branch of the military was @ in
  - who held the seat before @
  - how much has @ raised
  - who is chief of staff to @
  - what is the office phone of @
  - what religion is @
  - who has the most followers
  - what is the average net worth
questions:
  - "what party is {given} {family} | list party"
  - "Who holds {state} district {district}? Last name is enough. | list family"
  - "{family} committees | list committees"
  - "when's {given} {family} up again | list next"
  - "I only caught the surname, {family}, from {state}. First name? | list given"
  - "{id} represents where | list state"
  - "How many bills has {chamber: Senator} {family} actually got into law? | list passed"
  - "birthday of the {party} from {state} | list born"
  - "since when has {family} been in office | list elected"
  - "the {state} delegation, by surname | list family"
  - "We're lobbying {committees} next week. Last names of its {party} members? | list family"
  - "which states have a {party} {chamber: senator} | list state"
  - "surnames of the class of {elected} | list family"
  - "member ids, {veteran yes: veterans} on {committees} | list id"
  - "last names that finish in {family ends} | list family"
  - "{party: GOP} seats in the {chamber} | count"
  - "How many members does {state} send? | count"
  - "how many are on the ballot again in {next} | count"
  - "how big is the {committees} panel | count"
  - "how many {party: Dems} {veteran yes: served in the military} | count"
  - "lawmakers born in {born year}, how many would that be | count"
  - "number from {state} or {or state} sitting on {committees} | count"
  - "How many skip upwards of {missed >}% of roll calls? | count"
  - "surnames of anyone first elected prior to {elected <} | list family"
  - "Is {family} or {or family} the older? | bottom family by born"
  - "filed {sponsored >=}+ bills, enacted no more than {passed <=} - last names | list family"
  - "what parties are the members born after {born > year} in | list party"
  - "how many came in between {elected >=} and {elected <=} inclusive | count"
  - "surnames with no {committees empty: committee assignment} | list family"
  - "How many are neither {party !=: Democrat} nor {party !=: Republican}? | count"
  - "on {committees} but not a {veteran no: veteran}, how many | count"
  - "last names from {state} who aren't in the {chamber !=} | list family"
  - "how many rows have a blank {district empty: district} | count"
  - "last name of the longest-serving {party} | bottom family by elected"
  - "who has the majority in the {chamber}, which party has most members | top party by count"
  - "{top} worst no-shows by surname | top family by missed"
  - "What state is the youngest member from? | top state by born"
  - "which state's delegation has passed the most laws combined | top state by sum passed"
  - "surname of the {nth} most prolific bill sponsor | top family by sponsored"
  - "bills introduced by {party} members, grand total | sum sponsored"
  - "average absence rate in the {chamber} among those up in {next} | average missed"
  - "How many states are represented on {committees}? | distinct state"
  - "what's the record for bills enacted | max passed"
  - "median bills filed by people elected in {elected} | median sponsored"
  - "is {given} {family} on {committees} | yesno"
  - "Does {state} have any {party} in office? | yesno"
  - "was {family} {veteran yes: in the military} | yesno"
  - "{veteran yes: veterans} as a percentage of all members | share"
  - "{chamber} makeup by party | each party by count"
  - "how did {given} {family} vote on the farm bill | missing"
