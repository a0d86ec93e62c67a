tables: [hospitals, Hospital_General_Information, provider directory, acute facilities, hosp_compare]
rows: [hospital/hospitals, facility/facilities, provider/providers]
columns:
  name:
    headings: [Hospital, Facility Name, provider_name, HOSP_NM]
    values: [St Luke's, Mercy General, Riverside Medical Center, Good Samaritan, Royal Infirmary, Mount Carmel, Lakeview Regional, Sacred Heart, Northside Memorial, Queen Anne, Valley Presbyterian, Holy Cross, Bayfront Health, Cedar Hills, Providence Park, St Vincent's, Highland Community, Eastgate Clinic, Summit Regional, Trinity Medical, Harborview, Prairie Lakes, Kingsbridge General, Oakwood Memorial, Methodist West, Pinecrest, Fairmont General]
    called: [name, hospital name, facility name]
    is: ["are called #", "operate as #"]
  id:
    headings: [Provider ID, CCN, facility_id, ORG_CODE]
    values: code 99A999
    called: [provider id, CCN, facility code]
    ask: [what number does @ bill under, how is @ identified on claims, what is @ registered as]
    is: ["bill under #", "have the provider id #"]
  city:
    headings: [City, town, City/Town, LOC_CITY]
    values: city
    called: [city, town]
    ask: [where is @, what place does @ serve, where do I drive to for @]
    is: ["are in #", "serve #", "are located in #"]
    before: true
  type:
    headings: [Hospital Type, facility_type, Category, HTYPE]
    values: [Acute Care, Critical Access, Psychiatric=mental health, Paediatric=children's, Rehabilitation=rehab, Long Term Care]
    called: [type, facility type]
    ask: [what kind of place is @, what sort of care does @ give, how is @ categorised]
    is: ["are # hospitals", "provide # services"]
    before: true
  owner:
    headings: [Ownership, owner_type, Control, hospOwnership]
    values: [Nonprofit=charitable, For Profit=commercial, County, Federal, Church=faith-based, Physician Owned]
    called: [ownership, owner type, control]
    ask: [what kind of body owns @, in whose hands is @, is @ public or private]
    is: ["are under # ownership", "are # run"]
    before: true
  beds:
    headings: [Beds, total_beds, Staffed Beds, BED_CNT]
    values: number 20 1400
    called: [beds, bed count, capacity]
    ask: [how big is @, how many inpatients can @ take, how many patients fit in @]
    is: ["have ~ beds", "hold ~ inpatients"]
    more: ["are bigger than #", "have more beds than #"]
    less: ["are smaller than #"]
    most: [biggest, largest]
    least: [smallest]
    total: [how many beds do * have, how many inpatients can * hold together]
  icu:
    headings: [ICU Beds, icu_beds, Critical Care Beds, ICU_CNT]
    values: number 0 140
    called: [ICU beds, intensive care beds, critical care capacity]
    ask: [how big is intensive care at @, how many critically ill can @ take, what size is the ICU at @]
    is: ["have ~ ICU beds", "run ~ critical care beds"]
    more: ["have a bigger ICU than #"]
    less: ["have fewer ICU beds than #"]
    most: [=have the biggest ICU]
    least: [=have the least intensive care capacity]
    total: [how many intensive care beds are there in *]
  doctors:
    headings: [Physicians, n_doctors, Medical Staff, mdFTE]
    values: number 8 1800
    called: [physicians, doctors, medical staff]
    ask: [how many medics work at @, how many MDs does @ employ, how many people practise medicine at @]
    is: ["employ ~ doctors", "have ~ physicians"]
    more: ["employ more doctors than #"]
    less: ["have fewer physicians than #"]
    most: [=employ the most doctors]
    least: [=have the fewest physicians]
    total: [how many doctors work at *]
  nurses:
    headings: [Nurses, rn_count, Nursing Staff, rnFTE]
    values: number 30 4200
    called: [nurses, RNs, nursing staff]
    ask: [how many RNs work at @, how large is the nursing team at @, how well staffed is @ for nursing]
    is: ["employ ~ nurses", "have ~ RNs"]
    more: ["have more nurses than #"]
    less: ["employ fewer RNs than #"]
    most: [=have the most nurses]
    least: [=have the smallest nursing team]
    total: [how many nurses do * employ]
  stars:
    headings: [Overall Rating, stars, Star Rating, qualityScore]
    values: number 1 5
    called: [rating, stars, quality score]
    ask: [how good is @, how did @ score for quality, how well is @ rated]
    is: ["have ~ stars", "are rated ~"]
    is_not: [are unrated]
    more: ["are rated better than #"]
    less: ["score worse than #"]
    most: [best rated, top rated]
    least: [worst rated]
  wait:
    headings: [Wait (min), wait_mins, Waiting Time, door_to_doc]
    values: number 8 320 min
    called: [wait, waiting time, door to doctor time]
    ask: [how long until you are seen at @, how slow is @, how long do people sit around at @]
    is: ["keep people waiting ~ minutes", "have a wait of ~"]
    more: ["are slower than #"]
    less: ["see people faster than #"]
    most: [slowest, =have the longest wait]
    least: [quickest, =see people fastest]
  readmit:
    headings: [Readmission Rate, readm_pct, Readmissions (%), READM_30]
    values: number 8.0 22.0 %
    called: [readmission rate, readmissions]
    ask: [how often do patients end up back in @, what is the bounce-back rate at @, how often are people admitted again after leaving @]
    is: ["readmit ~ of patients", "have a readmission rate of ~"]
    more: ["readmit more often than #"]
    less: ["have fewer bounce-backs than #"]
    most: [=readmit most often]
    least: [=readmit least often]
  er:
    headings: [Emergency Services, has_er, "A&E?", ED_FLAG]
    values: flag
    called: [emergency services, ER flag]
    ask: [is @ with or without an ER, what is the emergency provision at @, does @ take emergencies or only planned care]
    is: [have an emergency room, take emergencies, run an A&E]
    is_not: [take planned care only]
  specialties:
    headings: [Specialties, services, Departments, svc_lines]
    values: [Cardiology, Oncology=cancer care, Maternity=obstetrics, Neurosurgery, Burns, Dialysis, Transplant, Orthopaedics, Stroke Care, Neonatal Care]
    many: true
    called: [specialties, services, departments]
    ask: [what does @ specialise in, what can @ treat, what is on offer at @]
    is: ["offer #", "have a # unit", "do #"]
  phone:
    headings: [Phone, switchboard, Telephone Number, TEL]
    values: phone
    called: [phone number, switchboard, telephone]
    ask: [how do I ring @, what do I dial for @, how can I get through to @]
    is: ["answer on #", "have the number #"]
absent:
  - how many beds are free at @
  - how many maternity beds does @ have
  - what is the mortality rate at @
  - what was the rating of @ last year
  - what is the fax number of @
  - how many midwives work at @
  - who is the chief executive of @
  - when was @ built
  - what are the visiting hours at @
  - how much is parking at @
  - which hospital has the biggest deficit
  - how many have a helipad
questions:
  - "switchboard {name} | list phone"
  - "How long would I be sat waiting at {name}? | list wait"
  - "how many beds has {name} got | list beds"
  - "claim says provider {id}, who's that | list name"
  - "number to ring for the {type} place in {city} | list phone"
  - "Mum's being sent to {name}. How many stars does it get? | list stars"
  - "{name} is in what town | list city"
  - "ICU capacity at the {owner} hospital in {city} | list icu"
  - "what can they treat at {name} | list specialties"
  - "where in {city} does {specialties} | list name"
  - "{stars} star facilities | list name"
  - "Which towns have a {type: children's} hospital? | list city"
  - "{owner: nonprofits} with an {er yes: ER} and {specialties} | list name"
  - "provider ids for anything with {name contains} in the name | list id"
  - "options around {city} or {or city} | list name"
  - "{city} has how many hospitals? | count"
  - "how many take {er yes: emergencies} | count"
  - "Count {type} providers under {owner} ownership | count"
  - "how many places do {specialties} | count"
  - "facilities with >{beds >} beds, how many | count"
  - "In {city}, how many manage {stars >=} stars or better? | count"
  - "how many {type: rehab} sites employ under {nurses <} nurses | count"
  - "{er yes: A&E} + wait over {wait >} min + {city}, give me a count | count"
  - "readmissions worse than {readmit >}% | list name"
  - "Would I be seen faster at {name} or {or name}? | bottom name by wait"
  - "hospitals with somewhere between {doctors >=} and {doctors <=} physicians | list name"
  - "at most {beds <=} beds but at least {icu >=} in ICU | list name"
  - "who has more nurses {name} or {or name} | top name by nurses"
  - "{city} hospitals with no {er no: emergency room} | list name"
  - "Who hasn't been given a {stars empty: rating}? | list name"
  - "{specialties} providers, excluding {owner !=: for profit} | list name"
  - "how many are out of town, meaning not in {city !=} | count"
  - "how many {type} facilities don't offer {specialties !=} | count"
  - "best rated for {specialties} | top name by stars"
  - "which city has the most beds overall | top city by sum beds"
  - "Name and shame the {top} slowest. | top name by wait"
  - "what kind of ownership is most common | top owner by count"
  - "phone for the {nth} biggest hospital by beds | top phone by beds"
  - "which hospital type averages the lowest readmission rate | bottom type by average readmit"
  - "how many ICU beds in {city} | sum icu"
  - "How many doctors work in {owner} hospitals altogether? | sum doctors"
  - "average wait where there's an {er yes: ED} | average wait"
  - "{specialties} is available in how many different towns | distinct city"
  - "best (lowest) readmission figure among {stars} star places | min readmit"
  - "can {name} do {specialties} | yesno"
  - "Is there an {er yes: ER} anywhere in {city}? | yesno"
  - "{name} has over {beds >} beds, correct? | yesno"
  - "What portion of providers are {owner}? | share"
  - "compare avg stars across ownership types | each owner by average stars"
  - "which hospitals in {city} accept my insurance | missing"
