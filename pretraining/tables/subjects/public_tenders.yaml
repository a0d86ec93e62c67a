tables: [public_tenders, contract_notices, ted_awards, Procurement opportunities, ocds_releases, Solicitations FY24]
rows: [tender/tenders, procurement/procurements, notice/notices, contract/contracts, call for bids/calls for bids, solicitation/solicitations]
columns:
  title:
    headings: [Title, tender_title, tender/title, Subject of contract, noticeTitle]
    values: [Road Resurfacing, School Meals, Street Lighting Upgrade, Waste Collection, Bridge Inspection, Hospital Laundry, Payroll Software, Fleet Leasing, Winter Gritting, Library Refurbishment, Ambulance Supply, Office Cleaning, Flood Barrier, Cycle Path Extension, Data Centre Hosting, Legal Advice Panel, Playground Equipment, Tree Maintenance, Sewer Relining, Bus Shelters, Surgical Gloves, Translation Support, Fire Alarm Testing, Solar Roof Panels, Parking Enforcement, Harbour Dredging, Staff Uniforms, Broadband Rollout, Asbestos Removal]
    called: [title, name, subject]
  ref:
    headings: [Reference, notice_id, Tender No, ocid, ID_NOTICE]
    values: code TN-999999
    called: [reference, notice number, tender id]
    ask: [what do I quote when bidding for @, what is @ filed under, which number does @ have, how do I find @ on the portal]
    is: ["have the reference #", "are filed under #", "go by the number #"]
  buyer:
    headings: [Contracting Authority, buyer_name, Procuring Entity, Agency, CAE_NAME]
    values: [Ministry of Transport, Ministry of Health, City Council, County Council, Port Authority, Water Board, Police Service, State University, Housing Agency, Environment Agency, Tax Office]
    called: [buyer, authority, agency, public body]
    ask: [who put out @, who is buying in @, which body is behind @, who is paying for @, who issued @]
    is: ["were put out by #", "were issued by #", "come from #", "are paid for by #"]
    before: true
  type:
    headings: [Contract Type, mainProcurementCategory, Nature, TYPE_OF_CONTRACT]
    values: [Works=construction, Services=service, Supplies=goods, Consultancy=consulting, Concession]
    called: [contract type, nature, category]
    ask: [what kind of purchase is @, is @ for goods or services, what sort of thing is being bought in @, what is @ classed as]
    is: ["are for #", "are classed as #", "come under #"]
    before: true
  procedure:
    headings: [Procedure, procurement_method, procType, Route to market]
    values: [Public Competition, Restricted=invitation only, Negotiated, Direct Award=single source, Competitive Dialogue, Framework Call-off=call-off]
    called: [procedure, procurement method, route, process]
    ask: [how is @ being run, which process does @ follow, how was the supplier picked for @, what rules does @ go by]
    is: ["are run as #", "follow the # route", "went/go through #"]
    before: true
  published:
    headings: [Published, publication_date, Issue Date, datePosted, DT_DISPATCH]
    values: date 2019 2025
    called: [publication date, issue date, posting date]
    ask: [when did @ come out, when was @ advertised, when did @ go live, what day was @ announced]
    is: [came/come out ~, were advertised ~, went/go live ~, were announced ~]
    more: ["came/come out later than #"]
    less: ["were advertised earlier than #"]
    most: [newest, most recently advertised]
    least: [oldest, =came/come out first]
  deadline:
    headings: [Closing Date, submission_deadline, tenderPeriod.endDate, Bids Due, responseDeadline]
    values: date 2019 2026
    called: [deadline, closing date, due date, cut-off]
    ask: [when does @ close, when are offers due for @, how long do we have to apply for @, what is the last day to bid on @]
    is: [close ~, are due ~, stop taking offers ~]
    more: ["close later than #"]
    less: ["close sooner than #"]
    most: [=close last]
    least: [=close first]
  awarded:
    headings: [Award Date, date_awarded, Decision Date, DT_AWARD]
    values: date 2019 2026
    called: [award date, decision date, date of award]
    ask: [when was @ decided, when was the winner of @ picked, when was @ handed out, what day did they choose a firm for @]
    is: [were decided ~, were handed out ~, were awarded ~]
    is_not: [are still undecided, are not awarded yet]
    more: ["were decided later than #"]
    less: ["were handed out earlier than #"]
    most: [most recently awarded]
    least: [=were decided first]
  estimate:
    headings: [Estimated Value, est_value_eur, Budget (€), tender.value.amount, Value expected before bidding]
    values: number 20000 30000000 €
    called: [estimated value, budget, estimate, expected cost]
    ask: [how much was set aside for @, what was @ expected to cost, what did they budget for @, what did they reckon @ would come to]
    is: [were budgeted at ~, were expected to cost ~, had/have ~ set aside]
    more: ["had/have a bigger budget than #"]
    less: ["were expected to cost less than #"]
    most: [=had/have the biggest budget]
    least: [=had/have the smallest budget]
    total: [how much was set aside for *, what were * expected to cost together]
  value:
    headings: [Award Value, awarded_amount, Final Price (€), AWARD_VALUE_EURO, winningBid]
    values: number 15000 32000000 €
    called: [award value, final price, winning bid, agreed amount]
    ask: [what did @ go for, what price was agreed for @, how much does the winner get for @, what did @ end up costing]
    is: [went/go for ~, were let for ~, ended/end up costing ~]
    more: ["went/go for more than #"]
    less: ["ended/end up cheaper than #"]
    most: [=went/go for the most, =ended/end up costing the most]
    least: [=went/go for the least]
    total: [what did * end up costing, how much was awarded for *]
  bids:
    headings: [Bids Received, numberOfTenderers, NUMBER_OFFERS, n_bids]
    values: number 1 22
    called: [bids, offers, bidders, applicants]
    ask: [how many firms went for @, how many companies applied for @, how much competition was there for @, how many offers came in for @]
    is: [drew/draw ~ offers, attracted/attract ~ firms, had/have ~ companies competing]
    more: ["drew/draw more offers than #"]
    less: ["attracted/attract fewer firms than #"]
    most: [most contested, =drew/draw the most offers]
    least: [least contested]
    total: [how many offers came in for *]
  winner:
    headings: [Awarded To, supplier_name, Winning Bidder, WIN_NAME, Contractor]
    values: company
    called: [winner, supplier, contractor, successful bidder]
    ask: [who got @, who won @, which firm landed @, who is doing the work on @]
    is: ["went/go to #", "were won by #", "were given to #"]
    is_not: [have no winner]
  country:
    headings: [Supplier Country, WIN_COUNTRY_CODE, winnerCountry, Country of contractor]
    values: country
    called: [supplier country, country of the winner, contractor country]
    ask: [where is the winner of @ from, which country is the firm that got @ based in, where does the contractor for @ come from, what country did @ go to]
    is: ["went/go to a firm from #", "were won by a company in #", "have a contractor based in #"]
    belongs: winner
  months:
    headings: [Duration (months), contract_length_m, Term, durationInMonths]
    values: number 3 84
    called: [duration, term, contract length]
    ask: [how long does @ run, how many months does @ last, how long is the work on @ meant to take, for how long is @ signed]
    is: [run for ~ months, last ~ months, are signed for ~ months]
    more: ["run longer than #"]
    less: ["are shorter than #"]
    most: [longest, =run the longest]
    least: [shortest]
  sme:
    headings: [Suitable for SMEs, sme_friendly, "Small Business Set-Aside?", B_SME]
    values: flag
    called: [SME suitability, small business flag, SME status]
    ask: [can a small firm go for @, does @ suit small businesses, is @ SME friendly, is @ meant for smaller companies]
    is: [suit small businesses, are SME friendly, are meant for small firms]
    is_not: [are unsuitable for small firms]
    before: [SME-friendly, small business]
  open:
    headings: [Is Open, accepting_bids, "Active?", isLive]
    values: flag
    called: [open status, active flag, live status]
    ask: [can we still bid on @, is @ still open, is @ taking offers, is @ active]
    is: [are still open, are taking bids, are active]
    is_not: [are closed]
    before: [active, live]
absent:
  - who came second for @
  - what was the highest losing bid on @
  - when does work start on @
  - what is the deadline for questions on @
  - how many bids for @ were disqualified
  - who is the contact person for @
  - what deposit is required for @
  - what is the CPV code of @
  - which tender had the most complaints
  - how many contracts are EU funded
questions:
  - "{title} deadline | list deadline"
  - "who got {ref} in the end? | list winner"
  - "how many firms bid for {title} | list bids"
  - "what had they set aside for {title} | list estimate"
  - "A reporter is asking what {ref} finally went for | list value"
  - "when did the {buyer} put out {title} | list published"
  - "{title} runs for how long | list months"
  - "where's {winner} from | list country"
  - "what's {open yes: still open} | list title"
  - "which jobs has {winner} won from the {buyer}? | list title"
  - "references of the {procedure: direct awards} | list ref"
  - "We're a tiny outfit. Show {type} tenders that {sme yes: suit small businesses} and close in {deadline month} | list title"
  - "firms that work for the {buyer} or the {or buyer} | list winner"
  - "notices with {title contains} in the name | list title"
  - "how many {type: concessions} | count"
  - "how many contracts went to {winner} | count"
  - "count what came out in {published month} | count"
  - "how many calls does the {buyer} have {open yes: taking bids}? | count"
  - "number decided in {awarded year} and won by firms from {country} | count"
  - "how many procurements got exactly {bids} offers | count"
  - "{procedure}, {type}, {buyer}: how many | count"
  - "what percentage are {sme yes: SME friendly} | share"
  - "budget above €{estimate >}, which ones | list title"
  - "anything due between {deadline >= day} and {deadline <= day}, titles | list title"
  - "went for over {value >} with fewer than {bids <} bidders | list title"
  - "how many last {months >=} months or longer | count"
  - "which tenders have no {winner empty: winner} yet | list title"
  - "how much was awarded to companies not from {country !=} | sum value"
  - "count the {buyer} notices that are no longer {open no: open} | count"
  - "list those with a blank {estimate empty: estimated value} | list title"
  - "{type} contracts run some other way than {procedure !=} | list title"
  - "which one went for the most money | top title by value"
  - "what's the smallest budget the {buyer} has advertised | min estimate"
  - "{top} suppliers by total money won | top winner by sum value"
  - "of the {open yes: active} ones, which closes first? | bottom title by deadline"
  - "which body puts out the most tenders | top buyer by count"
  - "which process draws the fewest offers on average | bottom procedure by average bids"
  - "how much has {winner} been awarded since {awarded >= year} | sum value"
  - "avg number of bidders on {type: construction} jobs | average bids"
  - "how many different contractors has the {buyer} used | distinct winner"
  - "total budget by contract type | each type by sum estimate"
  - "is {title} {open yes: still open}? | yesno"
  - "did {winner} win anything in {awarded year} | yesno"
  - "was {ref} a {procedure: direct award} | yesno"
  - "why did {winner} get {title} | cannot"
