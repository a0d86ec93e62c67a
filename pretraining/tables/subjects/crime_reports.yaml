tables: [crimes, Crime_Data_2020_to_Present, police incidents, street-crime, offence_log]
rows: [crime/crimes, incident/incidents, police report/police reports, report/reports, case/cases]
events: true
columns:
  case:
    headings: [Case Number, DR_NO, incident_id, CrimeRef, Report.No]
    values: code JA999999
    called: [case number, crime reference, report number, incident id]
    ask: [what is @ filed under, what number was @ given, what reference do I quote for @, how is @ numbered]
    is: ["have the reference #", "are filed under #", "were logged as #"]
  occurred:
    headings: [Date Occurred, DATE OCC, occurred_on, offenseDate, CMPLNT_FR_DT]
    values: date 2018 2025
    called: [offence date, date of the crime, incident date]
    ask: [when did @ happen, when was @ committed, what day did @ take place, when did @ go down]
    is: ["happened/happen ~", "were committed ~", "took/take place ~", "occurred/occur ~"]
    more: ["happened/happen later than #", "were committed more recently than #"]
    less: ["happened/happen earlier than #"]
    most: [most recent, latest, =happened/happen last]
    least: [earliest, =happened/happen first]
  reported:
    headings: [Date Reported, Date Rptd, report_date, RPT_DT, Date the police were notified]
    values: date 2018 2025
    called: [report date, reporting date, date reported]
    ask: [when was @ called in, when did the police hear about @, when were we told about @, when was @ phoned in]
    is: ["were reported ~", "were called in ~", "reached/reach the police ~"]
    more: ["were reported later than #"]
    less: ["were called in earlier than #"]
    most: [most recently reported, =were called in last]
    least: [=were reported first]
  offence:
    headings: [Offense, Primary Type, crime_type, Crm Cd Desc, OFNS_DESC, offenceCategory]
    values: [Burglary=break-in, Robbery=mugging, Assault=attack, Vehicle Theft=car theft, Shoplifting, Criminal Damage=vandalism, Arson, Fraud=scam, Homicide=murder=killing, Drug Possession, Harassment, Bicycle Theft=bike theft]
    called: [offence type, crime type, kind of crime, category, charge]
    ask: [what kind of crime was @, what happened in @, what was @ classed as, what sort of offence is @, what was @ about]
    is: ["were classed as #", "were recorded as #", "involved/involve #", "are # cases"]
    before: true
  district:
    headings: [District, AREA NAME, precinct, policeDivision, Patrol.Area]
    values: [Central, Harbor, Northeast, Southwest, Riverside, Old Town, Mission, Foothill, Docklands, West Valley]
    called: [district, precinct, area, division, part of town]
    ask: [what part of town was @ in, which precinct covers @, whose patch was @ on, which neighbourhood did @ happen in]
    is: ["happened/happen in #", "were in #", "fall under the # precinct", "took/take place in the # area"]
    before: true
  commander:
    headings: [District Commander, area_captain, CO_NAME, Commanding Officer]
    values: person
    belongs: district
    called: [commander, captain, precinct chief]
    ask: [who runs the precinct for @, who heads the district where @ happened, who commands the area of @, which captain answers for @]
    is: ["fall under Captain #", "happened/happen in the district run by #", "are in the precinct headed by #"]
  premises:
    headings: [Premises, Location Description, premise_type, PREM_TYP_DESC, placeType]
    values: [Street, Apartment=flat, House, Parking Lot=car park, Shop=store, Bar=pub, School, Park, Bus Stop, Gas Station=petrol station, Hotel]
    called: [premises, type of place, location type, setting]
    ask: [what kind of place did @ happen in, what sort of premises was @ at, what was the setting of @, what type of spot was @ committed in]
    is: ["happened/happen at a #", "took/take place in a #", "were committed at a #"]
  weapon:
    headings: [Weapon, Weapon Desc, weapon_used, WPN]
    values: [Handgun=pistol, Knife=blade, Baseball Bat, Bottle, Rifle, Pepper Spray=mace, Crowbar, Hammer]
    called: [weapon, weapon used, type of weapon]
    ask: [what was the attacker armed with in @, what was the suspect carrying in @, what was the victim threatened with in @, what did they use in @]
    is: ["involved/involve a #", "were committed with a #", "were carried out with a #"]
    is_not: [were unarmed, involved/involve no weapon]
  victim_age:
    headings: [Victim Age, Vict Age, victim_age, VIC_AGE, ageOfVictim]
    values: number 12 92
    called: [victim age, age of the victim, "victim's age"]
    ask: [how old was the victim in @, how old was the person targeted in @, what age was the person harmed in @, how old is the injured party in @]
    is: ["had/have a victim aged ~", "targeted/target someone aged ~", "were against people ~ years old"]
    more: ["had/have a victim older than #"]
    less: ["had/have a victim younger than #"]
    most: [=had/have the oldest victim]
    least: [=had/have the youngest victim]
  suspect_age:
    headings: [Suspect Age, offender_age, SUSP_AGE, Perp.Age]
    values: number 13 70
    called: [suspect age, offender age, age of the suspect]
    ask: [how old was the offender in @, how old is the person who did @, what age was the culprit in @, how old is the accused in @]
    is: ["had/have a suspect aged ~", "were committed by someone aged ~", "involved/involve an offender ~ years old"]
    more: ["had/have a suspect older than #"]
    less: ["had/have an offender younger than #"]
    most: [=had/have the oldest suspect]
    least: [=had/have the youngest offender]
  stolen:
    headings: [Value Stolen, property_loss_usd, STOLEN_VAL, Loss ($), stolenValue]
    values: number 0 48000 $
    called: [value stolen, loss, amount taken, haul]
    ask: [how much was taken in @, how much did they get away with in @, what were the goods taken in @ worth, how much went missing in @]
    is: ["had/have ~ taken", "caused/cause a loss of ~", "netted/net the thieves ~"]
    more: ["caused/cause a bigger loss than #"]
    less: ["caused/cause a smaller loss than #"]
    most: [costliest, =had/have the biggest haul]
    least: [=had/have the smallest haul]
    total: [how much was stolen in *, what did thieves get away with across *]
  recovered:
    headings: [Value Recovered, recovered_usd, RECOV_VAL, Recovered ($)]
    values: number 0 20000 $
    called: [value recovered, amount recovered, recovery]
    ask: [how much did we get back from @, how much was returned after @, how much property turned up again after @, what was the property found after @ worth]
    is: ["had/have ~ recovered", "saw/see ~ returned to the owner", "led/lead to a recovery of ~"]
    more: ["had/have more recovered than #"]
    less: ["had/have less returned than #"]
    most: [=had/have the most property returned]
    least: [=had/have the least recovered]
    total: [how much did we get back from *, how much was recovered in *]
  arrest:
    headings: [Arrest, arrest_made, "Arrested?", ARR_FLG]
    values: flag
    called: [arrest, arrest flag, arrest status]
    ask: [was anyone caught for @ or not, did they get someone for @ or not, did @ end in an arrest or not, was the suspect in @ picked up or not]
    is: [led/lead to an arrest, ended/end with someone caught, had/have someone arrested]
    is_not: [ended/end with nobody caught]
  domestic:
    headings: [Domestic, is_domestic, DV_FLAG, Family Violence]
    values: flag
    called: [domestic flag, domestic violence marker, family violence flag]
    ask: [was @ domestic or not, was @ within the family or not, is @ marked as family violence or not, was @ between partners or not]
    is: [were domestic, involved/involve family violence, were domestic abuse]
    before: [domestic]
  officer:
    headings: [Investigating Officer, detective, assigned_to, OIC]
    values: person
    called: [detective, investigator, investigating officer, case officer]
    ask: [who is investigating @, who is working on @, who is looking into @, who got assigned @]
    is: ["are being investigated by #", "are assigned to #", "are handled by Detective #"]
    is_not: [are unassigned, have no detective]
  outcome:
    headings: [Outcome, Last outcome category, case_status, Disposition, Status Desc]
    values: [Under Investigation=open=ongoing, Charged=prosecuted, Cautioned=warned, No Suspect Identified=unsolved, Withdrawn=dropped, Unfounded]
    called: [outcome, status, result, disposition]
    ask: [what came of @, where does @ stand, how did @ end, how did @ turn out]
    is: ["are marked #", "ended/end up #", "are down as #"]
    before: true
absent:
  - what is the victim's name in @
  - was the victim in @ a man or a woman
  - what time of night did @ happen
  - when was the arrest made in @
  - how old is the detective on @
  - how much did the insurance pay out for @
  - what sentence was given for @
  - how many witnesses saw @
  - what's the average police response time
  - which incidents were caught on camera
questions:
  - "who's working {case} | list officer"
  - "{case} victim age | list victim_age"
  - "The insurer is on the phone. How much was taken in {case}? | list stolen"
  - "when did the {district} {offence: murder} get called in | list reported"
  - "and how old was the guy who did {case} | list suspect_age"
  - "what came of the {offence: break-in} that happened on {occurred day} | list outcome"
  - "what were they armed with in case {case}? | list weapon"
  - "who runs {district} precinct | list commander"
  - "case numbers for all {offence: muggings} in {district} | list case"
  - "Pull up everything {officer} has that's still {outcome: open} | list case"
  - "which areas had {offence: arson} or {or offence: vandalism} | list district"
  - "{weapon: knife} involved, at a {premises: bar}: which reports | list case"
  - "what sorts of crime happen at {premises: schools} | list offence"
  - "show cases where a {weapon filled: weapon} was used | list case"
  - "how many {offence: burglaries} | count"
  - "crimes committed in {district} in {occurred year}, how many | count"
  - "For the council meeting I need the number of {offence: car thefts} reported in {reported month}. | count"
  - "how many {domestic yes: domestic} {offence: assaults} ended in an {arrest yes: arrest} | count"
  - "{officer} caseload | count"
  - "how many victims was aged {victim_age} | count"
  - "count incidents at {premises: gas stations} | count"
  - "what percent of the whole log is {offence: fraud} | share"
  - "reports where the victim was older than {victim_age >} and lost more than ${stolen >} | list case"
  - "offenders between {suspect_age >=} and {suspect_age <=}, what did they do | list offence"
  - "how many were phoned in before {reported < month} | count"
  - "bigger haul, {case} or {or case}? | top case by stolen"
  - "how many {offence: robberies} where nobody got {arrest no: caught} | count"
  - "which cases have no {officer empty: detective} yet | list case"
  - "leaving out {offence !=: shoplifting}, how many crimes in {district} | count"
  - "list {offence: attacks} that weren't {domestic no: domestic} | list case"
  - "total stolen everywhere but {district !=} | sum stolen"
  - "which part of town has the most crime | top district by count"
  - "how old was the youngest victim | min victim_age"
  - "which case had the youngest suspect | bottom case by suspect_age"
  - "{top} costliest {offence: frauds} (just the references) | top case by stolen"
  - "which detective got the most property back overall | top officer by sum recovered"
  - "least common kind of offence in {district}? | bottom offence by count"
  - "add up what was recovered from {offence: bike thefts} | sum recovered"
  - "how old are {offence: robbery} victims on average | average victim_age"
  - "how many different detectives have cases in {district} | distinct officer"
  - "tally by outcome please | each outcome by count"
  - "did they {arrest yes: catch anyone} for {case} | yesno"
  - "any {offence: homicides} with a {weapon: rifle} committed since {occurred >= year}? | yesno"
  - "is {case} {officer}'s case | yesno"
  - "why is crime so high in {district} | cannot"
