tables: [notifiable_diseases, weekly surveillance, disease_cases, Infectious Disease by County, epi_returns]
rows: [report/reports, return/returns, notification/notifications, weekly report/weekly reports, submission/submissions]
events: true
columns:
  week:
    headings: [Week Ending, report_date, Date, WeekEnd, epi.week.end]
    values: date 2018 2025
    called: [week, date, reporting week]
    ask: [what week does @ cover, when is @ from, what date is on @, which period is @ for]
    is: ["are dated ~", "were made ~", "were sent in ~"]
    more: ["are dated later than #"]
    less: ["are dated earlier than #"]
    most: [latest, most recent]
    least: [earliest, oldest]
  disease:
    headings: [Disease, Condition, disease_name, Infection, DX]
    values: [Measles, Influenza=flu, Pertussis=whooping cough, Tuberculosis=TB, Malaria, Dengue, Cholera, Mumps, Salmonellosis=salmonella, Varicella=chickenpox, Hepatitis A=hep A, Lyme Disease=Lyme, Norovirus]
    called: [disease, illness, infection, condition]
    ask: [what were people sick with in @, what illness is @ about, what was going around in @, what did people catch in @]
    is: ["are about #", "concern #", "deal with #", "are for #"]
    before: true
  spread:
    headings: [Transmission, transmission_route, Mode of Spread, ROUTE]
    values: [Airborne, Foodborne, Waterborne, Vector-borne=insect-borne, Bloodborne, Direct Contact=touch]
    called: [transmission, route, mode of spread]
    ask: [how does the illness in @ spread, how do you catch what is in @, how is the bug in @ passed on, how does the infection in @ get around]
    is: ["are about # illnesses", "concern # infections", "cover diseases spread by the # route"]
    before: true
    belongs: disease
  district:
    headings: [District, County, area_name, Health Unit, Jurisdiction]
    values: city
    called: [district, area, place, county]
    ask: [where is @ from, what place does @ cover, which area sent @, where were people ill in @]
    is: ["come from #", "cover #", "are from #", "were sent by #"]
    before: true
  area_code:
    headings: [Area Code, district_code, GEO_ID, geoCode]
    values: code E0999
    called: [area code, district code, geography code]
    ask: [how is the place in @ coded, what identifies the area of @, what do I use to map @, which id does the district of @ have]
    is: ["are coded #", "map to #", "carry the code #"]
    belongs: district
  age_group:
    headings: [Age Group, age_band, AgeGrp, Life Stage]
    values: [Infants=babies=infant, Children=kids=child, Teenagers=teens, Adults=adult, Seniors=elderly=older people]
    called: [age group, age band, age bracket]
    ask: [how old were the patients in @, what ages does @ cover, was @ about the young or the old, which generation is @ about]
    is: ["cover #", "are about #", "count illness in #"]
  confirmed:
    headings: [Confirmed Cases, cases_confirmed, ConfCases, Lab Confirmed, n_conf]
    values: number 0 2400
    called: [confirmed cases, positives, proven cases]
    ask: [how many tested positive in @, how many definitely had it in @, how many infections were proven in @, how many did the lab confirm in @]
    is: ["had/have ~ test positive", "show ~ proven infections", "confirmed/confirm ~ cases"]
    more: ["had/have more positives than #"]
    less: ["had/have fewer positives than #"]
    most: [=had/have the most positives]
    least: [=had/have the fewest positives]
    total: [how many tested positive across *, how many proven infections do * add up to]
  suspected:
    headings: [Suspected Cases, cases_suspected, SuspCases, Probable, n_susp]
    values: number 0 3000
    called: [suspected cases, probable cases, possible cases]
    ask: [how many might have had it in @, how many were thought to be ill in @, how many unproven cases are in @, how many likely cases does @ show]
    is: ["show ~ possible cases", "had/have ~ thought to be ill", "list ~ unproven cases"]
    more: ["had/have more possible cases than #"]
    less: ["had/have fewer possible cases than #"]
    most: [=had/have the most possible cases]
    least: [=had/have the fewest possible cases]
    total: [how many were thought to be ill across *]
  male:
    headings: [Male Cases, cases_m, Males, MALE_N]
    values: number 0 1200
    called: [male cases, males, male patients]
    ask: [how many men fell ill in @, how many men and boys caught it in @, how many of the sick in @ were male, how many men does @ count]
    is: ["had/have ~ men fall ill", "count ~ sick men", "include ~ men and boys"]
    more: ["had/have more men ill than #"]
    less: ["had/have fewer men ill than #"]
    most: [=had/have the most men ill]
    least: [=had/have the fewest men ill]
    total: [how many men fell ill across *]
  female:
    headings: [Female Cases, cases_f, Females, FEMALE_N]
    values: number 0 1200
    called: [female cases, females, female patients]
    ask: [how many women fell ill in @, how many women and girls caught it in @, how many of the sick in @ were female, how many women does @ count]
    is: ["had/have ~ women fall ill", "count ~ sick women", "include ~ women and girls"]
    more: ["had/have more women ill than #"]
    less: ["had/have fewer women ill than #"]
    most: [=had/have the most women ill]
    least: [=had/have the fewest women ill]
    total: [how many women fell ill across *]
  rate:
    headings: [Rate per 100k, incidence, Incidence Rate, crudeRate]
    values: number 0.1 480.0
    called: [rate, incidence, infection rate]
    ask: [how common was the illness per head in @, how bad was @ relative to population, what was the per capita figure in @, how widespread was it for the size of the place in @]
    is: ["show an incidence of ~", "run at a rate of ~", "have a per capita figure of ~"]
    more: ["were worse per head than #"]
    less: ["were milder per head than #"]
    most: [=were worst per head]
    least: [=were mildest per head]
  admitted:
    headings: [Hospitalised, hospitalizations, Admissions, HOSP]
    values: number 0 300
    called: [admissions, hospitalisations, hospital stays]
    ask: [how many ended up in hospital in @, how many needed a bed in @, how many were admitted in @, how many were taken to hospital in @]
    is: ["put/put ~ people in hospital", "had/have ~ admitted", "show ~ needing a bed"]
    more: ["put/put more people in hospital than #"]
    less: ["had/have fewer admitted than #"]
    most: [=put/put the most people in hospital]
    least: [=had/have the fewest admitted]
    total: [how many ended up in hospital across *]
  deaths:
    headings: [Deaths, fatalities, new_deaths, DIED]
    values: number 0 60
    called: [deaths, fatalities, death toll]
    ask: [how many died in @, how many passed away in @, how many lives were lost in @, how many did it kill in @]
    is: ["had/have ~ people die", "show ~ dead", "record ~ lives lost"]
    more: ["were deadlier than #"]
    less: ["had/have fewer people die than #"]
    most: [deadliest]
    least: [least deadly]
    total: [how many people died across *, how many passed away according to *]
  recovered:
    headings: [Recovered, recoveries, Cured, n_recov]
    values: number 0 2000
    called: [recoveries, number recovered, people cured]
    ask: [how many got better in @, how many pulled through in @, how many were well again in @, how many got over it in @]
    is: ["had/have ~ get better", "show ~ well again", "saw/see ~ pull through"]
    more: ["had/have more get better than #"]
    less: ["had/have fewer get better than #"]
    most: [=had/have the most people get better]
    least: [=had/have the fewest get better]
    total: [how many got better across *]
  outbreak:
    headings: [Outbreak, outbreak_declared, OB_FLAG, "Part of an outbreak?"]
    values: flag
    called: [outbreak flag, outbreak status, outbreak marker]
    is: [were part of an outbreak, are linked to an outbreak, were flagged as an outbreak]
    is_not: [were sporadic]
    before: [outbreak]
absent:
  - how many in @ went into intensive care
  - how many tests were carried out for @
  - how many of the women in @ were pregnant
  - which strain was behind @
  - how long did patients in @ stay in hospital
  - how many in @ had been vaccinated
  - which doctor signed @
  - what symptoms were seen in @
  - how many cases were caught abroad
  - what did treatment cost in total
questions:
  - "how many tested positive for {disease} in {district} in the week ending {week day} | list confirmed"
  - "{district} {disease} {week day} incidence | list rate"
  - "how do you catch {disease} | list spread"
  - "Which place is {area_code}? | list district"
  - "on {district}'s {week day} return, how many passed away | list deaths"
  - "what was going round {district} in {week month} | list disease"
  - "women ill with {disease} in the {week day} report from {district} | list female"
  - "I need the geography code for {district} (for the map) | list area_code"
  - "where has {disease: measles} been reported | list district"
  - "illnesses reported in {age_group: babies} | list disease"
  - "Weeks when {district} had an {outbreak yes: outbreak} of {disease} | list week"
  - "name the {spread: foodborne} diseases | list disease"
  - "areas reporting {disease: cholera} or {or disease: dengue} in {week year} | list district"
  - "which ages does {disease: whooping cough} show up in | list age_group"
  - "how many reports did {district} send | count"
  - "number of {disease: flu} notifications about {age_group: kids} | count"
  - "how many returns are {outbreak yes: linked to an outbreak} | count"
  - "{week year}, {spread: airborne}: how many submissions | count"
  - "How many reports come in during {week monthname}? | count"
  - "count the rows that have the {recovered filled: recoveries} filled in | count"
  - "what percentage of notifications concern {disease: TB} | share"
  - "reports for each illness | each disease by count"
  - "places where the {disease} rate went above {rate >} | list district"
  - "how many reports show {admitted >=} or more in hospital but under {deaths <} dead | count"
  - "positives in {district} from {week >= month} to {week <= month}, summed | sum confirmed"
  - "what's killed more overall, {disease} or {or disease} | top disease by sum deaths"
  - "total admissions not counting {disease !=: flu} | sum admitted"
  - "districts that left {deaths empty: deaths} blank | list district"
  - "how many {disease} reports weren't {outbreak no: part of an outbreak} | count"
  - "outside {district !=}, where else has {disease} turned up | list district"
  - "returns for anyone but {age_group !=: adults} in {week year}, how many | count"
  - "worst week for confirmed {disease} | top week by confirmed"
  - "highest rate {district} has seen | max rate"
  - "Which area has had the most men fall ill in total? | top district by sum male"
  - "{top} diseases by people put in hospital overall | top disease by sum admitted"
  - "when was {disease} last reported in {district} | max week"
  - "who sends the fewest reports, which district | bottom district by count"
  - "how many people died of {disease} in {week year} | sum deaths"
  - "how many possible cases have there been among {age_group: teens} all told | sum suspected"
  - "how many different illnesses has {district} reported | distinct disease"
  - "average incidence by age bracket | each age_group by average rate"
  - "any {disease: mumps} reports from {district} since {week >= year}? | yesno"
  - "Has there been a {disease} {outbreak yes: outbreak} | yesno"
  - "did more than {recovered >} ever get better in a single report | yesno"
  - "why is {disease} coming back | cannot"
