tables: [grants, research awards, grant tracker, funded_projects, awards register]
rows: [grant/grants, award/awards, project/projects]
columns:
  title:
    headings: [Project Title, Title, project_name, Short Title, PROJ_TTL]
    values: [Urban Bees, Clean Rivers, Early Readers, Solar Villages, Sleep and Memory, Coastal Voices, Quantum Sensors, Soil Carbon, Safer Births, Digital Archives, Ageing Well, Arctic Ice Cores, Malaria Mapping, Fair Algorithms, Green Concrete, Lost Languages, Gut Microbes, Flood Warning, Youth Justice, Coral Recovery, Battery Recycling, Medieval Trade, Rural Broadband, Wildfire Smoke, Hearing Loss, Open Textbooks, Drought Wheat, Dark Matter Survey]
    called: [title, project title, project name]
    is: ["are titled #", "are known as #"]
  ref:
    headings: [Award No, Grant Ref, grant_id, awardNumber]
    values: code AA/A99999/9
    called: [award number, grant reference, grant id]
    ask: [what do I cite in the acknowledgements for @, how does the funder refer to @, what code goes on paperwork for @]
    is: ["have the reference #", "are cited as #"]
  pi:
    headings: [PI, Principal Investigator, lead_researcher, Grant Holder]
    values: person
    called: [PI, principal investigator, grant holder]
    ask: [who leads @, who won @, who heads the work on @]
    is: ["are led by #", "are held by #", "were won by #"]
    twin: coi
    either: ["have # on the team", "name # as PI or co-investigator"]
  coi:
    headings: [Co-I, Co-Investigator, co_pi, Second Investigator]
    values: person
    called: [co-investigator, co-I, co-PI]
    ask: [who is the deputy on @, who works alongside the lead on @, who is second-named on @]
    is: ["have # as co-investigator", "are co-led by #"]
    is_not: [have no co-investigator]
    twin: pi
  funder:
    headings: [Funder, Sponsor, funding_body, Agency, SPNSR]
    values: [Wellcome Trust=Wellcome, National Science Foundation=NSF, European Research Council=ERC, Gates Foundation, NIH, Leverhulme Trust=Leverhulme, Ford Foundation, Royal Society]
    called: [funder, sponsor, funding body]
    ask: [who pays for @, where does the money for @ come from, who is backing @]
    is: ["are funded by #", "are paid for by #", "come from #"]
    before: true
  scheme:
    headings: [Scheme, Grant Type, mechanism, Programme]
    values: [Fellowship, Pilot Study=pilot, Equipment, Programme Grant, Studentship, Travel Bursary, Public Engagement=outreach]
    called: [scheme, grant type, mechanism]
    ask: [what sort of award is @, which call did @ come under, what kind of funding is @]
    is: ["came/come under the # scheme", "are # awards"]
    before: true
  school:
    headings: [Department, School, host_dept, Faculty]
    values: [Biology, Physics, History, Public Health, Engineering, Psychology, Geography, Computer Science=CS, Education]
    called: [department, school, host department]
    ask: [where is @ hosted, which part of the university runs @, what unit is home to @]
    is: ["are hosted by #", "are run out of #", "sit in #"]
    before: true
  requested:
    headings: [Requested, Amount Sought, amt_requested, Bid ($)]
    values: number 5000 2500000 $
    called: [amount requested, bid, ask]
    ask: [how much did we apply for on @, what was the bid for @, how much did the proposal for @ want]
    is: [asked/ask for ~, bid for ~]
    more: ["asked/ask for more than #"]
    less: ["sought/seek less than #"]
    most: [=asked/ask for the most]
    least: [=asked/ask for the least]
    total: [how much did we bid for across *]
  awarded:
    headings: [Awarded, Award Amount, amt_awarded, Value, AWD_TOT]
    values: number 4000 2200000 $
    called: [amount awarded, award value, funding]
    ask: [how much did @ get, what is @ worth, how much did the funder give for @]
    is: [received/receive ~, were awarded ~, are worth ~]
    more: ["got/get more than #"]
    less: ["received/receive less than #"]
    most: [largest, best funded]
    least: [smallest]
    total: [how much did * bring in, how much funding went to *]
  start:
    headings: [Start Date, project_start, Begins, START_DT]
    values: date 2018 2025
    called: [start date, project start]
    ask: [when did work on @ begin, from when can we spend on @, when did @ get under way]
    is: [began/begin ~, got/get under way ~]
    more: ["began/begin later than #"]
    less: ["started/start earlier than #"]
    most: [newest]
    least: [oldest, =began/begin first]
  months:
    headings: [Duration (months), Length, duration_m, DUR]
    values: number 3 72
    called: [duration, length]
    ask: [how long does @ last, for how many months is @ funded, how long have they got for @]
    is: [last ~ months, are funded for ~ months]
    more: ["last longer than #"]
    less: ["are shorter than #"]
    most: [longest]
    least: [shortest]
  report:
    headings: [Report Due, next_report, Reporting Deadline, RPT_DUE]
    values: date 2025 2027
    called: [report deadline, report due date, next report]
    ask: [when must we next update the funder on @, by when is the write-up for @ needed, when does @ have to report]
    is: [have a report due ~, must report ~]
    is_not: [have no report due]
    more: ["report later than #"]
    less: ["have to report sooner than #"]
    most: [=report last]
    least: [=have to report first]
  ethics:
    headings: [Ethics Required, needs_irb, "IRB?", ETH_REQ]
    values: flag
    called: [ethics requirement, IRB flag]
    ask: [what's the ethics position for @, what does the IRB column say about @, how is @ marked for ethical review]
    is: [need ethics approval, require IRB review]
    is_not: [are exempt from ethics review]
absent:
  - how much of @ has been spent
  - when was the proposal for @ submitted
  - when was ethics approval granted for @
  - who is the programme officer at the funder for @
  - what overhead is included in @
  - which department is the co-investigator of @ from
  - how many papers came out of @
  - what score did reviewers give @
  - how many postdocs work on @
  - which partner universities are on @
  - where is the fieldwork for @
  - which project has had the most press coverage
questions:
  - "Finishing a paper and need the award number for {title}, thanks | list ref"
  - "PI on {ref} | list pi"
  - "how much did {pi} get from {funder} in the end | list awarded"
  - "whose money is behind {title} | list funder"
  - "next report deadline for {pi}'s {scheme} | list report"
  - "what had we originally asked for on {title} | list requested"
  - "{ref} runs for how many months | list months"
  - "what's the project {pi} does with {coi} as co-I | list title"
  - "which school hosts {title} | list school"
  - "all the grants {pi either} is named on, lead or co-I, for their CV | list title"
  - "who funds work in {school} | list funder"
  - "investigators to remind, the leads with reports due {report month} | list pi"
  - "{funder} {scheme: fellowships}, titles | list title"
  - "projects with {title contains} in the title | list title"
  - "departments holding {funder} or {or funder} money | list school"
  - "how many awards has {school} landed from {funder} | count"
  - "how many got under way in {start year} | count"
  - "{scheme: studentships}: how many do we hold | count"
  - "the committee asks how many {school} projects {ethics yes: need ethics approval} | count"
  - "how many times is {coi} a co-investigator | count"
  - "reports owed to {funder} in {report year}, number of | count"
  - "how many grants last {months} months on the nose | count"
  - "count of {pi}'s awards as lead starting {start year} | count"
  - "PIs with an award north of ${awarded >} | list pi"
  - "short projects, {months <=} months max, in {school} | list title"
  - "bid over {requested >} and came away with less than {awarded <} | list title"
  - "funding won on grants starting between {start >= year} and {start <= year} | sum awarded"
  - "how many reports fall due ahead of {report < day} | count"
  - "solo efforts, no {coi empty: co-investigator} | list title"
  - "{school} income from sponsors besides {funder !=} | sum awarded"
  - "how many don't {ethics no: require IRB review} | count"
  - "{funder} refs where nobody entered a {report empty: report deadline} | list ref"
  - "who else leads a {scheme} award, not {pi !=} | list pi"
  - "which academic has pulled in the most money as PI | top pi by sum awarded"
  - "the funder we win from most often | top funder by count"
  - "{top} longest projects in {school} | top title by months"
  - "whose report is due first, which grant | bottom title by report"
  - "scheme with the smallest awards on average | bottom scheme by average awarded"
  - "who sponsored our {nth} biggest award | top funder by awarded"
  - "grand total awarded by {funder} | sum awarded"
  - "how long does a {scheme} last on average | average months"
  - "how many different sponsors does {pi} have | distinct funder"
  - "highest amount we've ever bid to {funder} | max requested"
  - "median award in {school} | median awarded"
  - "has {school} ever had {funder} funding | yesno"
  - "does {title} {ethics yes: need ethics approval} | yesno"
  - "is {pi} leading anything worth {awarded >=} or more | yesno"
  - "dean would like award totals for each department | each school by sum awarded"
  - "how many months longer is {title} than {or title} | difference months"
  - "what are {pi}'s chances of getting renewed | cannot"
