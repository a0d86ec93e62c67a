tables: [patients, ward list, inpatient_census, PAS_extract, patient register]
rows: [patient/patients, inpatient/inpatients, person/people, case/cases]
who: true
columns:
  name:
    headings: [Patient, Patient Name, pt_name, FULL_NAME, Name]
    values: person
    called: [name, patient name]
    is: ["are called #", "are registered under the name #"]
  mrn:
    headings: [MRN, Hospital No, patient_id, Chart Number, unitNo]
    values: code M999999
    called: [MRN, hospital number, chart number, record number]
    ask: [what is on the wristband of @, what do I pull the chart of @ with, what is @ filed under]
    is: ["have the MRN #", "have chart #"]
  age:
    headings: [Age, age_yrs, Age at Admission, PT_AGE]
    values: number 16 98
    called: [age, age in years]
    ask: [how old is @, how many years old is @, how elderly is @]
    is: ["are aged ~", "are ~ years old"]
    more: ["are older than #"]
    less: ["are younger than #"]
    most: [oldest, most elderly]
    least: [youngest]
  sex:
    headings: [Sex, gender, SEX_CD]
    values: [Female=woman=women=ladies, Male=man=men=gentlemen]
    called: [sex, gender]
    ask: [is @ male or female, is @ a he or a she, is @ a lady or a gentleman]
    is: ["are #", "are recorded as #"]
    before: true
  blood:
    headings: [Blood Group, blood_type, ABO/Rh, bloodGrp]
    values: [O Positive=O pos, O Negative=O neg, A Positive=A pos, A Negative=A neg, B Positive=B pos, B Negative=B neg, AB Positive=AB pos]
    called: [blood group, blood type]
    ask: [what would we transfuse @ with, how did @ type at the blood bank, what is the ABO of @]
    is: ["are #", "have # blood"]
    before: true
  diagnosis:
    headings: [Diagnosis, primary_dx, Dx, Admitting Diagnosis]
    values: [Pneumonia, Heart Failure, Hip Fracture=broken hip, Stroke, Sepsis, COPD, Appendicitis, Urinary Tract Infection=UTI, Cellulitis, Pancreatitis, Kidney Stones]
    called: [diagnosis, dx, condition]
    ask: [what is @ in for, what is wrong with @, what brought @ in, what is @ being treated for]
    is: ["have #", "came/come in with #", "are being treated for #"]
    before: true
  ward:
    headings: [Ward, unit, Location, WARD_NM]
    values: [Intensive Care=ICU, Cardiology, Orthopaedics=ortho, Acute Medical Unit=AMU, Respiratory, General Surgery, Elderly Care=geriatrics, Nightingale, Oncology]
    called: [ward, unit]
    ask: [where is @ staying, where do I go to visit @, where have they put @]
    is: ["are on #", "are staying in #", "have a bed in #"]
    before: true
  consultant:
    headings: [Consultant, attending, Attending Physician, CONS_NAME]
    values: person
    called: [consultant, attending, hospital doctor]
    ask: [who is @ under, who is treating @ in hospital, whose team has @]
    is: ["are under #", "are being treated by #"]
    twin: gp
    either: ["have # as consultant or GP", "see # in either capacity"]
  gp:
    headings: [GP, family_doctor, PCP, Registered GP]
    values: person
    called: [GP, family doctor, primary care doctor]
    ask: [who looks after @ in the community, which local doctor is @ registered with, who gets the letter when @ goes home]
    is: ["are registered with #", "have # as their GP"]
    is_not: [have no family doctor]
  admitted:
    headings: [Admitted, admit_date, Admission Date, ADM_DT]
    values: date 2022 2025
    called: [admission date, admit date]
    ask: [when did @ come in, since when has @ been in hospital, when did @ arrive]
    is: ["were admitted ~", "came/come in ~"]
    more: ["came/come in later than #"]
    less: ["arrived/arrive earlier than #"]
    most: [most recently admitted, newest]
    least: [=were admitted first]
  discharged:
    headings: [Discharged, disch_date, Discharge Date, DIS_DT]
    values: date 2022 2025
    called: [discharge date, leaving date]
    ask: [when did @ go home, when was @ let out, when did @ leave hospital]
    is: ["were discharged ~", "went/go home ~"]
    is_not: [are still in hospital, have not been discharged]
    more: ["went/go home later than #"]
    less: ["left/leave sooner than #"]
    most: [most recently discharged]
    least: [=went/go home first]
  weight:
    headings: [Weight (kg), wt, weight_kg, Body Weight]
    values: number 41.0 148.0 kg
    called: [weight, body weight]
    ask: [how heavy is @, what does @ weigh, how many kilos is @]
    is: ["weigh ~", "are ~ kilos"]
    more: ["are heavier than #"]
    less: ["weigh less than #"]
    most: [heaviest]
    least: [lightest]
  systolic:
    headings: [Systolic BP, SBP, bp_sys, Systolic (mmHg)]
    values: number 82 205
    called: [systolic, systolic pressure, SBP]
    ask: [what is the top blood pressure number for @, how high is the blood pressure of @, what did the cuff read on @]
    is: ["have a systolic of ~", "run a blood pressure of ~"]
    more: ["have higher blood pressure than #"]
    less: ["have lower blood pressure than #"]
    most: [most hypertensive]
    least: [=have the lowest blood pressure]
  allergies:
    headings: [Allergies, allergy_list, Known Allergies, ALLERG]
    values: [Penicillin, Latex, Sulfa Drugs=sulfa, Peanuts, Codeine, Aspirin, Contrast Dye=contrast, Shellfish]
    many: true
    called: [allergies, known allergies]
    ask: [what does @ react to, what must we keep away from @, what is @ allergic to]
    is: ["are allergic to #", "react to #", "have a # allergy"]
    is_not: [have no known allergies]
  smoker:
    headings: [Smoker, smokes, "Smoker?", tobacco_use]
    values: flag
    called: [smoking status, tobacco use]
    ask: [is @ a smoker or a non-smoker, what did @ say about cigarettes, where does @ stand on tobacco]
    is: [smoke, are smokers, use tobacco]
    is_not: [are non-smokers]
    before: [smoking]
absent:
  - what is the diastolic pressure of @
  - how tall is @
  - what is the secondary diagnosis of @
  - which ward was @ transferred from
  - who is the named nurse for @
  - what is the phone number of the GP of @
  - what bed is @ in
  - who is next of kin for @
  - what medication is @ on
  - which patients are vegetarian
  - who has the highest temperature
  - how many are privately insured
questions:
  - "what's {name} in for | list diagnosis"
  - "Relative at the desk asking for {name}, which ward? | list ward"
  - "{mrn} allergies | list allergies"
  - "who is {name} under | list consultant"
  - "the {age} year old with {diagnosis}, what's the name | list name"
  - "Need a weight on {name} to dose the antibiotics. | list weight"
  - "chart number of the {sex: woman} admitted to {ward} on {admitted day} | list mrn"
  - "when did {name} go home | list discharged"
  - "writing the discharge letter for {name}, who's the family doctor | list gp"
  - "{consultant}'s list on {ward} | list name"
  - "who reacts to {allergies} | list name"
  - "Blood bank would like the MRNs of all {blood: O neg} patients. | list mrn"
  - "what did the {admitted day} admissions come in with | list diagnosis"
  - "{smoker yes: smokers} with {diagnosis} or {or diagnosis} | list name"
  - "pts who have {consultant either} as either attending or GP | list name"
  - "{ward} census, just the number | count"
  - "How many {diagnosis} admissions did we take in {admitted month}? | count"
  - "how many {sex: men} {smoker yes: smoke} | count"
  - "discharges on {discharged day} - how many | count"
  - "how many of our people are registered with GP {gp} | count"
  - "older than {age >} on {ward}, how many | count"
  - "For the audit I need the count with a {allergies} allergy under {consultant}. | count"
  - "how many {blood} do we have | count"
  - "anyone running a systolic above {systolic >}, names please | list name"
  - "who came in first, {name} or {or name} | bottom name by admitted"
  - "Trial wants {sex: women} aged {age >=} through {age <=} with {diagnosis}. Who fits? | list name"
  - "wt >= {weight >=} kg, which wards are they on | list ward"
  - "admitted before {admitted < day} and discharged after {discharged > day} | list name"
  - "who on {ward} has no {discharged empty: discharge date} | list name"
  - "{diagnosis} cases that don't {smoker no: smoke} | list name"
  - "Which of {consultant}'s patients are lying somewhere other than {ward !=}? | list name"
  - "how many came without a {gp empty: GP} | count"
  - "how many are not allergic to {allergies !=} | count"
  - "eldest on {ward} | top name by age"
  - "What do we see most of in {sex: men}, diagnosis-wise? | top diagnosis by count"
  - "which attending is carrying the most patients | top consultant by count"
  - "{top} lowest BPs, who | bottom name by systolic"
  - "what's our latest admission got | top diagnosis by admitted"
  - "ward with the oldest average age | top ward by average age"
  - "mean age of {diagnosis: broken hip} patients | average age"
  - "what's the highest systolic reading in {ward: ICU} | max systolic"
  - "How many consultants have patients on {ward}? | distinct consultant"
  - "median wt for {sex: female} {smoker yes: smokers} | median weight"
  - "youngest age we've had with {diagnosis} | min age"
  - "before I prescribe, is {name} allergic to {allergies}? | yesno"
  - "{name} a {smoker yes: smoker}? | yesno"
  - "Do we have any {diagnosis} on {ward}? | yesno"
  - "age gap {name} / {or name} | difference age"
  - "who on {ward} is nil by mouth | missing"
  - "move {name} to {ward} | cannot"
