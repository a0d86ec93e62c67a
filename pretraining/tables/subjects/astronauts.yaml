tables: [astronauts, astronaut_yearbook, space travellers, astronaut corps, people_in_space]
rows: [astronaut/astronauts, person/people, space traveller/space travellers, crew member/crew members, flyer/flyers]
who: true
columns:
  name:
    headings: [Name, Astronaut, Profile.Name, full_name, astronautName]
    values: person
    called: [name, full name]
  agency:
    headings: [Agency, space_agency, Selected By, Org]
    values: [NASA, Roscosmos, ESA=European Space Agency, JAXA, CSA=Canadian Space Agency, CNSA, ISRO, Axiom Space=Axiom]
    called: [agency, space agency, employer, organisation]
    ask: [who does @ fly for, who employs @, who sent @ up, which outfit is @ with, who recruited @]
    is: ["fly for #", "work for #", "are with #", "were sent up by #"]
    before: true
  base:
    headings: [Agency HQ, agency_headquarters, hqCity, Head Office]
    values: [Washington, Moscow, Paris, Tokyo, Longueuil, Beijing, Bengaluru, Houston]
    belongs: agency
    called: [agency headquarters, head office, HQ]
    ask: [where is the agency of @ based, which city is the employer of @ run from, where is head office for @, where does the agency of @ have its seat]
    is: ["fly for an agency based in #", "have their head office in #", "answer to headquarters in #"]
  nationality:
    headings: [Nationality, Profile.Nationality, country, Citizenship]
    values: [United States=American, Russia=Russian, Japan=Japanese, Canada=Canadian, Germany=German, France=French, Italy=Italian, China=Chinese, India=Indian, Sweden=Swedish]
    called: [nationality, country, citizenship, nation]
    ask: [where is @ from, what flag does @ wear, which country does @ represent, what passport does @ hold]
    is: ["are from #", "come from #", "represent #", "are citizens of #"]
    before: true
  sex:
    headings: [Gender, sex, Profile.Gender]
    values: [female=woman=women, male=man=men]
    called: [gender, sex]
    ask: [is @ a man or a woman, is @ male or female, is @ a he or a she]
    is: ["are #", "are listed as #", "were #"]
    before: true
  role:
    headings: [occupation, Role, Mission.Role, Crew Position]
    values: [Commander, Pilot, Flight Engineer=engineer, Mission Specialist, Payload Specialist, Space Tourist=tourist, Flight Surgeon=doctor]
    called: [role, job, crew position, occupation]
    ask: [what did @ do on board, what did @ fly as, what was the job of @ in the crew, in what capacity did @ go up]
    is: ["flew/fly as #", "served/serve as #", "went/go up as a #"]
    before: true
  selected:
    headings: [year_of_selection, Selection Year, Class Of, Profile.Selection.Year, Selected]
    values: year 1959 2021
    called: [selection year, class year, intake, year of selection]
    ask: [when was @ picked, when did @ join the corps, when was @ recruited, when did @ become an astronaut, what year was @ chosen]
    is: ["were picked ~", "joined/join the corps ~", "were recruited ~", "were chosen ~"]
    more: ["were picked later than #"]
    less: ["joined/join earlier than #"]
    most: [newest, most recently selected, =joined/join last]
    least: [=were picked first]
  retired:
    headings: [Retirement Year, year_retired, Left Corps, retiredIn]
    values: year 1965 2025
    called: [retirement year, leaving year, year of retirement]
    ask: [when did @ retire, when did @ leave the corps, when did @ call it a day, when did @ step down, until when was @ an astronaut]
    is: ["retired/retire ~", "left/leave the corps ~", "stepped/step down ~"]
    is_not: [are still active, are still in the corps]
    more: ["retired/retire later than #"]
    less: ["retired/retire earlier than #"]
    most: [most recently retired, =left/leave last]
    least: [=retired/retire first]
  flights:
    headings: [Space Flights, total_number_of_missions, Missions Flown, nFlights]
    values: number 1 7
    called: [flights, missions, trips, launches]
    ask: [how many times has @ been to space, how often did @ go up, how many trips has @ made, how many times did @ fly]
    is: ["flew/fly ~ times", "went/go up ~ times", "made/make ~ trips", "have ~ missions"]
    more: ["flew/fly more often than #", "made/make more trips than #"]
    less: ["flew/fly less often than #"]
    most: [most flown, =went/go up most often]
    least: [=made/make the fewest trips]
    total: [how many trips did * make between them, how many times did * fly in all]
  hours:
    headings: [Space Flight (hr), total_hrs_sum, Hours in Space, flightHours]
    values: number 5 21000
    called: [hours in space, flight time, time in orbit, flight hours]
    ask: [how long has @ spent in space, how long was @ up there, how much time did @ log in orbit, how long was @ off the planet]
    is: ["spent/spend ~ hours in space", "logged/log ~ hours in orbit", "were up there for ~ hours"]
    more: ["spent/spend longer in space than #"]
    less: ["spent/spend less time in orbit than #"]
    most: [=spent/spend the longest in space, =logged/log the most time in orbit]
    least: [=spent/spend the least time in space]
    total: [how long have * spent in space altogether, how much time in orbit did * log in all]
  walks:
    headings: [Space Walks, eva_count, EVAs, numSpacewalks]
    values: number 0 16
    called: [spacewalks, EVAs, walks, excursions]
    ask: [how many times did @ go outside, how often has @ walked in space, how many times did @ leave the airlock, how many walks has @ done]
    is: ["did/do ~ spacewalks", "went/go outside ~ times", "walked/walk in space ~ times"]
    more: ["went/go outside more often than #"]
    less: ["did/do fewer spacewalks than #"]
    most: [=did/do the most spacewalks, =went/go outside most often]
    least: [=did/do the fewest spacewalks]
    total: [how many spacewalks did * do between them]
  eva:
    headings: [Space Walks (hr), total_eva_hrs, EVA Duration, evaHours]
    values: number 0.0 82.0
    called: [spacewalk hours, EVA time, time outside, spacewalking time]
    ask: [how long did @ spend outside the craft, how much spacewalking time does @ have, for how many hours has @ walked in space, how long was @ out of the airlock]
    is: ["spent/spend ~ hours outside", "spacewalked/spacewalk for ~ hours", "logged/log ~ EVA hours"]
    more: ["spent/spend longer outside than #"]
    less: ["spent/spend less time spacewalking than #"]
    most: [=spent/spend the longest outside the craft]
    least: [=spent/spend the least time on spacewalks]
    total: [how long did * spend on spacewalks in all]
  missions:
    headings: [Mission Names, mission_title, Crews, Flew On]
    values: [Apollo 11, Apollo 13, Gemini 4, STS-1, STS-31, Soyuz TM-7, Expedition 42, Skylab 3, Shenzhou 9, Crew-2, Vostok 6]
    many: true
    called: [mission names, crews, assignments]
    ask: [which missions was @ on, what did @ fly on, which crews was @ part of, what flights did @ take part in]
    is: ["flew/fly on #", "were aboard #", "took/take part in #", "were on the # crew"]
  major:
    headings: [Undergraduate Major, degree_field, Studied, ugMajor]
    values: [Physics, Aerospace Engineering, Mathematics=maths=math, Geology, Biology, Chemistry, Electrical Engineering, Astronomy, Naval Science]
    called: [major, degree, subject, field of study]
    ask: [what did @ study, what is the degree of @ in, what did @ read at university, what subject did @ graduate in]
    is: ["studied/study #", "majored/major in #", "have a degree in #"]
  military:
    headings: [Military, is_military, Profile.Military, "Armed Forces?"]
    values: flag
    called: [military status, military background]
    is: [served/serve in the military, were in the armed forces, have a military background]
    is_not: [are civilians]
    before: [military]
absent:
  - when did @ first launch
  - how long was the longest single spacewalk of @
  - which university did @ attend
  - what military rank does @ hold
  - how many hours has @ flown in jets
  - what town was @ born in
  - how tall is @
  - how old is @
  - who has the most children
  - what is the call sign of @
questions:
  - "how many times did {name} go up | list flights"
  - "{name} hours outside the station | list eva"
  - "How long has {name} been in orbit, all missions together? | list hours"
  - "my son is doing a project on {name}, what did they study | list major"
  - "what year did {name} hang up the helmet | list retired"
  - "Which crews was {name} on? | list missions"
  - "who was the {role: commander} on {missions} | list name"
  - "tell me who {name} flies for | list agency"
  - "which {role: pilots} are {nationality: Canadian} | list name"
  - "crew of {missions} | list name"
  - "who flew on both {missions} and {missions} | list name"
  - "{agency} people who are still {retired empty: active} | list name"
  - "What countries have the {role: tourists} come from? | list nationality"
  - "class of {selected}, {sex: women} only | list name"
  - "how many {role: engineers} | count"
  - "how many {nationality: Russians} have been up | count"
  - "How many astronauts did {agency} pick in {selected}? | count"
  - "how many people have gone up exactly {flights} times | count"
  - "{military yes: military} {role: commanders} from {nationality}, just the number | count"
  - "count the ones who studied {major} or {or major} | count"
  - "size of each agency's corps | each agency by count"
  - "what fraction of all flyers are {sex: female} | share"
  - "who has at least {walks >=} spacewalks | list name"
  - "over {hours >} hours in space but under {eva <} hours of EVA | list name"
  - "anyone who left between {retired >=} and {retired <=}, list them | list name"
  - "Who's been outside more times, {name} or {or name}? | top name by walks"
  - "which {role: pilots} were never in the {military no: armed forces} | list name"
  - "how many non-{nationality !=: Americans} flew for {agency} | count"
  - "who has no {major empty: degree} on record | list name"
  - "everyone on {missions} except the {role !=: commander} | list name"
  - "how many {military no: civilians} are there | count"
  - "which {sex: woman} has spent longest in space | top name by hours"
  - "what's the record for number of spacewalks | max walks"
  - "{top} most frequent flyers | top name by flights"
  - "Which country has clocked up the most time in orbit? | top nationality by sum hours"
  - "most popular thing to have studied | top major by count"
  - "when was the first {nationality: Japanese} astronaut picked | min selected"
  - "how many spacewalks have {agency} astronauts done | sum walks"
  - "on average how many trips does a {role: mission specialist} make | average flights"
  - "how many nations have sent up a {sex: woman} | distinct nationality"
  - "how much longer was {name} in space than {or name} | difference hours"
  - "was {name} aboard {missions} | yesno"
  - "Has {name} {retired filled: retired}? | yesno"
  - "does {agency} have any {role: doctors} | yesno"
  - "why was {name} chosen over the other applicants | cannot"
