tables: [inspections, food_safety_visits, Hygiene Ratings, dohmh_results, restaurant checks]
rows: [inspection/inspections, visit/visits, check/checks]
events: true
columns:
  place:
    headings: [Establishment, Restaurant, DBA, business_name, Premises]
    values: [Golden Dragon, Luigi's, The Red Lion, Taco Loco, Spice Garden, Blue Fin Sushi, Corner Deli, Mama Rosa, Burger Barn, Le Petit Four, Pho Saigon, Olive Tree, Sunrise Diner, Kebab King, The Daily Grind, Smokehouse BBQ, Bombay Palace, Harbour Fish Bar]
    called: [restaurant, establishment, business]
    ask: [which place was @ at, who got inspected in @, whose kitchen was @ about]
    is: ["were at #", "covered/cover #"]
  licence:
    headings: [License No, CAMIS, permit_id, premisesRef]
    values: code A999999
    called: [license number, premises reference]
    ask: [what number is the business in @ registered under, which licence does @ relate to, what's the registration on @]
    is: ["were under license #", "relate to licence #"]
    belongs: place
  cuisine:
    headings: [Cuisine, Food Type, cuisine_description, CUIS]
    values: [Chinese, Italian, Mexican, Indian, Japanese, Pub Food, Bakery, Vietnamese, Middle Eastern, Seafood]
    called: [cuisine, type of food]
    ask: [what does the place in @ serve, what kind of cooking was @ about, what's on the menu at the venue of @]
    is: ["were at # places", "covered/cover # kitchens"]
    belongs: place
  district:
    headings: [District, Borough, BORO, ward_name, Neighborhood]
    values: [Northside, Riverside, Old Market, Chinatown, East Village, Docklands, Hillcrest]
    called: [district, borough, neighborhood]
    ask: [what part of town was @ in, where did @ take place, which area did the officer go to for @]
    is: ["were in #", "took/take place in #"]
    before: true
    belongs: place
  date:
    headings: [Inspection Date, Visited, insp_date, INSP_DT]
    values: date 2020 2025
    called: [inspection date, visit date]
    ask: [when was @, what day did the officer turn up for @, when did they come round for @]
    is: ["were made ~", "took/take place ~"]
    more: ["came/come later than #"]
    less: ["came/come earlier than #"]
    most: [latest, most recent]
    least: [earliest]
  inspector:
    headings: [Inspector, Officer, EHO, inspected_by]
    values: person
    called: [inspector, officer]
    ask: [who carried out @, who went out on @, who wrote the report for @]
    is: ["were carried out by #", "were conducted by #"]
  reason:
    headings: [Inspection Type, Reason, visit_type, INSP_TYP]
    values: [Routine, Complaint, Re-inspection=revisit=follow-up, Pre-opening, Food Poisoning Report=outbreak]
    called: [inspection type, reason for the visit]
    ask: [what prompted @, what triggered @, was @ routine or something else]
    is: ["were # visits", "were logged as #"]
    before: true
  result:
    headings: [Result, Outcome, action, RSLT]
    values: [Pass=passed, Fail=failed, Conditional Pass, Warning Issued=warning, Closed Down=shut down=closure, No Entry]
    called: [result, outcome, verdict]
    ask: [how did @ go, how did @ turn out, did they pass or fail @]
    is: ["ended/end in #", "had/have the outcome #"]
  score:
    headings: [Score, Hygiene Score, score_100, PTS]
    values: number 35 100
    called: [score, hygiene score, marks]
    ask: [how many points were given in @, how clean was it at @, what mark came out of @]
    is: ["scored/score ~", "gave/give ~ points"]
    is_not: [were not scored]
    more: ["scored/score better than #"]
    less: ["scored/score worse than #"]
    most: [best, highest scoring]
    least: [worst, lowest scoring]
  critical:
    headings: [Critical Violations, crit_count, Major Findings, N_CRIT]
    values: number 0 8
    called: [critical violations, major findings]
    ask: [how many serious problems came up in @, how many red flags were there at @, how many big breaches did @ find]
    is: ["found/find ~ critical violations", "turned/turn up ~ serious problems"]
    more: ["found/find more critical violations than #"]
    less: ["had/have fewer serious problems than #"]
    most: [=found/find the most critical violations]
    least: [=had/have the fewest serious problems]
    total: [how many serious breaches were found in *]
  minor:
    headings: [Minor Violations, noncrit_count, Minor Findings, N_MINOR]
    values: number 0 15
    called: [minor violations, minor findings]
    ask: [how many small things were noted in @, how many niggles came up at @, how many lesser breaches did @ find]
    is: ["noted/note ~ minor violations", "listed/list ~ small issues"]
    more: ["had/have more minor findings than #"]
    less: ["had/have fewer minor findings than #"]
    most: [=noted/note the most minor violations]
    least: [=had/have the fewest minor findings]
    total: [how many small issues were noted in *]
  problems:
    headings: [Issues Found, Violation Types, violation_desc, Cited For]
    values: [mice, cockroaches, warm fridge, no hand soap, expired food, cross contamination, dirty surfaces, missing allergen labels, blocked drain]
    many: true
    called: [issues, problems, citations]
    ask: [what was wrong at @, what did they get written up for in @, what did the officer find during @]
    is: ["found/find #", "cited/cite #"]
    is_not: [cited/cite nothing]
  fine:
    headings: [Fine, Penalty ($), fine_amt, PEN]
    values: number 0 5000 $
    called: [fine, penalty]
    ask: [what did they have to pay after @, how much did @ cost the owner, how hard were they hit in the wallet by @]
    is: ["led/lead to a fine of ~", "carried/carry a penalty of ~"]
    more: ["brought/bring a bigger fine than #"]
    less: ["brought/bring a smaller fine than #"]
    most: [=brought/bring the heaviest fine]
    least: [=brought/bring the lightest fine]
    total: [how much was levied in *, what did * raise in fines]
  announced:
    headings: [Announced, prior_notice, "Notice Given?", ANNC]
    values: flag
    called: [prior notice, announcement flag]
    ask: [was @ a surprise or arranged, did they know about @ beforehand or not, was @ with or without warning]
    is: [were announced, were arranged in advance]
    is_not: [were unannounced, came/come as a surprise]
    before: [announced]
absent:
  - when is the next inspection after @ due
  - what is the street address of the place in @
  - when was the fine from @ paid
  - what is the badge number of the inspector on @
  - when does the licence in @ expire
  - what score do customers give these places online
  - who owns the restaurant in @
  - how many seats do the restaurants have
  - how long did @ last
  - was @ appealed
  - which places serve alcohol
  - how many staff were on duty during @
questions:
  - "how did {place} do on {date day} | list result"
  - "{place} score {date year} | list score"
  - "Whose licence is {licence}? | list place"
  - "what did {inspector} find wrong at {place} | list problems"
  - "which officer was it that had {place} {result: shut down} | list inspector"
  - "what sort of food is {place} | list cuisine"
  - "how much was {place} fined after the {reason: complaint} | list fine"
  - "what part of town is {place} in | list district"
  - "what brought the inspectors to {place} in {date month} | list reason"
  - "ugh, which places had {problems: mice} | list place"
  - "I'm writing a piece on {district}. Name the restaurants that {result: failed} there. | list place"
  - "every date {place} was visited | list date"
  - "where did {inspector} go on {date day} | list place"
  - "businesses with {place contains} in the name | list place"
  - "{cuisine} spots cited for {problems} | list place"
  - "how many times has {place} {result: failed} | count"
  - "visits by {inspector} in {date month}, number | count"
  - "{result: closures} in {date year}? how many | count"
  - "How many {reason: routine} checks were made in {district}? | count"
  - "how often do we see {problems} | count"
  - "how many were {announced yes: announced beforehand} | count"
  - "count inspections at {cuisine} or {or cuisine} restaurants | count"
  - "how many got exactly {score} points | count"
  - "date night: {cuisine} places scoring {score >=} or better | list place"
  - "who had {critical >=}+ critical violations and still {result: passed} | list place"
  - "how many fines between ${fine >=} and ${fine <=} | count"
  - "on average who scores higher, {place} or {or place} | top place by average score"
  - "results for {place} prior to {date < year} | list result"
  - "{result: failed} but no {fine empty: fine} entered, which premises | list place"
  - "average score when the visit wasn't {announced no: announced} | average score"
  - "how many in {district} ended in something other than a {result !=: pass} | count"
  - "restaurants with nothing under {problems empty: issues found} | list place"
  - "skip the {reason !=: revisits}, how many did {inspector} do | count"
  - "dirtiest restaurant by score | bottom place by score"
  - "who's the toughest inspector, lowest average score | bottom inspector by average score"
  - "which neighborhood has most {result: fails} | top district by count"
  - "the {top} businesses fined the most overall | top place by sum fine"
  - "what was the outcome the last time {place} was checked | top result by date"
  - "cuisine with the most critical violations in total | top cuisine by sum critical"
  - "fine revenue {date year} | sum fine"
  - "how many different restaurants has {inspector} been to | distinct place"
  - "best mark {place} ever got | max score"
  - "minor violations per visit in {district}, mean | average minor"
  - "When was {place} first inspected? | min date"
  - "has {place} ever had {problems: cockroaches} | yesno"
  - "did anybody inspect {place} in {date year} | yesno"
  - "any {cuisine} kitchen below {score <} points? y/n | yesno"
  - "overall {result: pass} rate | share"
  - "is {place} any good for a birthday dinner | cannot"
  - "opening hours {place} | missing"
