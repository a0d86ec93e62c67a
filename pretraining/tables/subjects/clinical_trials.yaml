tables: [clinical_trials, study registry, ctg_studies, trial portfolio, TrialTracker]
rows: [trial/trials, study/studies, protocol/protocols]
columns:
  name:
    headings: [Acronym, Trial Name, short_title, Study, studyAcronym]
    values: [AURORA, BEACON, CASCADE, DELIVER, EMBARK, FORTITUDE, GALAXY, HORIZON, INSPIRE, JUPITER, KEYSTONE, LANTERN, MERIDIAN, NAVIGATE, ORION, PARAGON, QUARTZ, RESOLVE, SOLSTICE, TRIDENT, UPLIFT, VANGUARD, WAYFARER, ZENITH, CLEAR Outcomes, SAFE Heart, BRIGHT Kids]
    called: [acronym, trial name, short title]
    is: ["are known as #", "run under the name #"]
  nct:
    headings: [NCT Number, nct_id, Registry ID, REG_NO]
    values: code AAA99999999
    called: [registry id, NCT number, registration number]
    ask: [what is @ registered as, how do I find @ in the registry, which identifier do I cite for @]
    is: ["are registered as #", "have the NCT number #"]
  condition:
    headings: [Condition, indication, Disease, cond_term]
    values: [Breast Cancer, Diabetes, Heart Failure, Asthma, Major Depression=depression, Rheumatoid Arthritis=RA, Migraine, Psoriasis, Multiple Sclerosis=MS, Chronic Kidney Disease=CKD, Obesity, Malaria]
    called: [condition, indication, disease]
    ask: [what illness is @ about, what is @ trying to treat, what do the people in @ suffer from]
    is: ["study #", "target #", "are in #"]
    before: true
  phase:
    headings: [Phase, study_phase, PH, Stage]
    values: number 1 4
    called: [phase, stage]
    ask: [how far along in development is @, what stage of testing is @, which step of the pipeline is @ at]
    is: ["are phase #", "are in phase #", "have a phase of ~"]
    more: ["are in a later phase than #"]
    less: ["are at an earlier stage than #"]
    most: [latest phase]
    least: [earliest phase]
  status:
    headings: [Status, overall_status, Recruitment Status, STAT]
    values: [Recruiting=enrolling, Completed=finished, Terminated=stopped early, Suspended=on hold, Withdrawn, In Follow-up, In Setup]
    called: [status, recruitment status]
    ask: [where do things stand with @, what is happening with @, what state is @ in]
    is: ["are #", "are marked #"]
    before: true
  sponsor:
    headings: [Sponsor, lead_sponsor, Funder, sponsorName]
    values: company
    called: [sponsor, funder, lead sponsor]
    ask: [who is paying for @, which company is behind @, who backs @]
    is: ["are sponsored by #", "are funded by #"]
    twin: partner
    either: ["involve # as sponsor or collaborator", "have # on board in any role"]
  partner:
    headings: [Collaborator, collab_org, Partner, coSponsor]
    values: company
    called: [collaborator, partner, co-sponsor]
    ask: [who is partnering on @, which other organisation helps with @, who teamed up with the sponsor on @]
    is: ["have # as a collaborator", "are run in partnership with #"]
    is_not: [have no partner]
  pi:
    headings: [Principal Investigator, PI, lead_investigator, Chief Investigator]
    values: person
    called: [principal investigator, PI, lead investigator]
    ask: [who leads @, which doctor is running @, who is in charge of @]
    is: ["are led by #", "have # as PI"]
  target:
    headings: [Target Enrolment, planned_n, Recruitment Goal, targetN]
    values: number 20 6000
    called: [target enrolment, recruitment goal, planned sample size]
    ask: [how many people does @ want, how many is @ aiming to recruit, how big is @ meant to be]
    is: ["aim for ~ participants", "plan to recruit ~"]
    more: ["aim to recruit more than #"]
    less: ["have a smaller target than #"]
    most: [=plan to recruit the most]
    least: [=have the smallest goal]
    total: [how many participants do * need in all]
  enrolled:
    headings: [Enrolled, actual_n, Actual Enrolment, nRandomised]
    values: number 0 5500
    called: [actual enrolment, number enrolled, accrual]
    ask: [how many people has @ signed up, how many are on @ so far, how many volunteers joined @]
    is: ["have enrolled ~", "have signed up ~ patients"]
    more: ["have recruited more than #"]
    less: ["have fewer participants than #"]
    most: [largest, =have recruited the most]
    least: [smallest, =have the fewest participants]
    total: [how many people have * signed up, how many participants are on *]
  sae:
    headings: [Serious Adverse Events, SAEs, n_sae, saeCount]
    values: number 0 140
    called: [serious adverse events, SAEs]
    ask: [how many serious safety incidents has @ had, how often were people seriously harmed in @, how many grave side effects were logged in @]
    is: ["reported/report ~ SAEs", "logged/log ~ serious adverse events"]
    more: ["had/have more SAEs than #"]
    less: ["reported/report fewer SAEs than #"]
    most: [=logged/log the most SAEs]
    least: [=had/have the fewest serious events]
    total: [how many SAEs have * reported]
  start:
    headings: [Start Date, study_start, FPI Date, startDt]
    values: date 2012 2025
    called: [start date, launch date]
    ask: [when did @ open, when did @ kick off, since when has @ been going]
    is: ["opened/open ~", "launched/launch ~", "started/start ~"]
    more: ["opened/open later than #"]
    less: ["began/begin earlier than #"]
    most: [newest]
    least: [oldest, =opened/open first]
  end:
    headings: [Completion Date, end_date, LPLV, completionDt]
    values: date 2016 2030
    called: [completion date, end date]
    ask: [when does @ wrap up, when is @ over, when does @ close out]
    is: ["end ~", "wrap up ~"]
    more: ["run later than #"]
    less: ["finish sooner than #"]
    most: [=finish last]
    least: [=finish first]
  blinded:
    headings: [Blinded, masking, "Double Blind?", is_blinded]
    values: flag
    called: [blinding, masking]
    ask: [is @ blinded or open label, is allocation in @ hidden or known, how is @ masked]
    is: [are blinded, are double blind, hide who gets what]
    is_not: [are open label]
    before: [blinded, masked]
  countries:
    headings: [Countries, site_countries, Locations, CNTRY_LIST]
    values: [United States=US, United Kingdom=UK, Germany, Canada, Japan, Brazil, India, Spain, Australia, Poland, South Africa]
    many: true
    called: [countries, locations]
    ask: [where is @ being run, where can people join @, where does @ have sites]
    is: ["have sites in #", "run in #"]
absent:
  - how many people dropped out of @
  - how many were screened for @
  - how many mild adverse events has @ had
  - when did @ get ethics approval
  - who is the study coordinator for @
  - where is the sponsor of @ headquartered
  - what drug is @ testing
  - what is the primary endpoint of @
  - what is the minimum age to join @
  - what is the total budget
  - which trials published results
  - which study has the most arms
questions:
  - "PI on {name}? | list pi"
  - "where are we at with {name}, status-wise | list status"
  - "Reviewer wants the registration number for {name} | list nct"
  - "{nct} indication | list condition"
  - "how many has {name} recruited so far | list enrolled"
  - "and how many was {name} supposed to get? | list target"
  - "When does {sponsor}'s {condition} study wrap up? | list end"
  - "who's paying for the phase {phase} that {pi} runs | list sponsor"
  - "{name} has sites where | list countries"
  - "I have a patient with {condition} in {countries}. What's {status: recruiting}? | list name"
  - "{sponsor} pipeline, trial names | list name"
  - "investigators of {status: terminated} studies | list pi"
  - "Everything {sponsor either} touches, whether as sponsor or collaborator | list name"
  - "NCT ids - {condition} or {or condition} | list nct"
  - "which {blinded yes: double-blind} protocols finish in {end year} | list name"
  - "how many are at phase {phase} right now | count"
  - "How many studies is {pi} juggling? | count"
  - "trials launched {start year}, count only | count"
  - "how many {condition} trials are {status: on hold} | count"
  - "number of {blinded yes: masked} studies with a site in {countries} | count"
  - "On how many is {partner} the collaborator? | count"
  - "how many have signed up fewer than {enrolled <} despite opening before {start < year} | count"
  - "{sponsor}, phase {phase}, {status} - how many match | count"
  - "Flag up studies with {sae >=} or more SAEs. | list name"
  - "which enrolled more, {name} or {or name} | top name by enrolled"
  - "completion falling between {end >= month} and {end <= month} | list name"
  - "phase {phase >=} and later with a goal above {target >} | list name"
  - "What finishes sooner, {name} or {or name}? | bottom name by end"
  - "{condition} studies that aren't {blinded no: blinded} | list name"
  - "who's sponsoring without a {partner empty: collaborator} | list sponsor"
  - "how many of {sponsor}'s are not {status !=: completed} | count"
  - "trials with no sites in {countries !=} | list name"
  - "Audit query: how many records lack a {pi empty: principal investigator}? | count"
  - "biggest {condition} trial by actual enrolment | top name by enrolled"
  - "most studied disease | top condition by count"
  - "Whose trials have racked up the most SAEs in total, by sponsor? | top sponsor by sum sae"
  - "last {top} studies to open | top name by start"
  - "who leads the trial with the {nth} highest recruitment target | top pi by target"
  - "which funder has the most {status: withdrawn} protocols | top sponsor by count"
  - "how many patients are enrolled across all {condition} studies | sum enrolled"
  - "typical (mean) planned sample size in phase {phase} | average target"
  - "How many different sponsors work on {condition}? | distinct sponsor"
  - "earliest start date for anything by {pi} | min start"
  - "SAE total, {sponsor}, trials begun in {start year} | sum sae"
  - "is {name} still {status: enrolling} | yesno"
  - "Is anybody running a phase {phase} in {condition}? | yesno"
  - "does {name} have a site in {countries} | yesno"
  - "what share of studies got {status: stopped early} | share"
  - "participants enrolled per indication | each condition by sum enrolled"
  - "which {condition} trials use a placebo | missing"
