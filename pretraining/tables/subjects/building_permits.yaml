tables: [permits, building_permits, Planning Register, dob_issuance, construction approvals]
rows: [permit/permits, application/applications, filing/filings]
columns:
  permit:
    headings: [Permit No, Application Ref, permit_id, PermitNum, JOB_NO]
    values: code AB-99-9999
    called: [permit number, reference, application number]
    is: ["have the number #", "are filed as #"]
  address:
    headings: [Site Address, Address, job_location, Property]
    values: address
    called: [address, site, property]
    ask: [where is the work under @, which property is @ for, where are they building with @]
    is: ["are for #", "cover work at #"]
  zone:
    headings: [Zoning, Zone, land_use, ZN_CD]
    values: [Residential, Commercial, Industrial, Mixed Use, Agricultural=farmland, Historic District]
    called: [zoning, zone, land use]
    ask: [what is the land under @ designated as, what sort of area is @ in, how is the lot for @ classed]
    is: ["are on # land", "are zoned #"]
    before: true
    belongs: address
  work:
    headings: [Work Type, Permit Type, scope, JOB_TYP]
    values: [New Build=new construction, Extension=addition, Demolition=teardown, Re-roof=roofing, Electrical, Plumbing, Solar Panels=solar, Swimming Pool=pool, Deck, Change of Use]
    called: [work type, permit type, scope]
    ask: [what are they doing under @, what does @ allow, what's being built with @]
    is: ["are for # work", "cover #"]
    before: true
  owner:
    headings: [Owner, Applicant, owner_name, propertyOwner]
    values: person
    called: [owner, applicant]
    ask: [who applied for @, whose property is @ for, who pulled @]
    is: ["were applied for by #", "are in the name of #"]
  contractor:
    headings: [Contractor, Builder, gc_name, CONTR]
    values: company
    called: [contractor, builder]
    ask: [who is doing the work on @, which firm is building @, who's on site for @]
    is: ["name # as builder", "are being built by #"]
    is_not: [name no builder]
    twin: architect
    either: ["name # as builder or designer", "involve the firm #"]
  architect:
    headings: [Architect, Design Firm, designer_of_record, ARCH]
    values: company
    called: [architect, designer, design firm]
    ask: [who drew the plans for @, who designed @, whose drawings came with @]
    is: ["were designed by #", "have plans by #"]
  status:
    headings: [Status, Decision, permit_status, currentStage]
    values: [Under Review=pending, Approved=granted, Refused=denied=rejected, Withdrawn, Expired=lapsed, Finaled=completed]
    called: [status, decision]
    ask: [what was decided on @, where has @ got to, what did the city say to @]
    is: ["are #", "have the status #"]
    before: true
  applied:
    headings: [Applied, Application Date, filed_date, RCVD_DT]
    values: date 2018 2025
    called: [application date, filing date]
    ask: [when was @ submitted, when did the paperwork for @ come in, when did they put in for @]
    is: ["were submitted ~", "were filed ~"]
    more: ["were filed after #"]
    less: ["were submitted before #"]
    most: [most recently filed]
    least: [=were submitted first]
  issued:
    headings: [Issued, Issue Date, issued_on, ISS_DT]
    values: date 2018 2025
    called: [issue date, date of issue]
    ask: [when was @ handed out, when did they get the go-ahead on @, since when is @ valid]
    is: ["were issued ~", "got/get the go-ahead ~"]
    is_not: [have not been issued]
    more: ["were issued after #"]
    less: ["were issued before #"]
    most: [most recently issued]
    least: [=were issued first]
  value:
    headings: [Valuation, Estimated Cost, job_value, constCost]
    values: number 2000 4500000 $
    called: [valuation, construction cost, project value]
    ask: [what is the job under @ worth, how much will the work on @ cost, what's the build budget for @]
    is: ["are valued at ~", "cover work worth ~"]
    more: ["are valued higher than #"]
    less: ["are worth less than #"]
    most: [highest value, =cover the costliest work]
    least: [lowest value]
    total: [how much construction do * represent, what is the work under * worth]
  fee:
    headings: [Permit Fee, Fees Paid, fee_total, FEE_AMT]
    values: number 50 18000 $
    called: [fee, permit fee]
    ask: [what did the city charge for @, how much did it cost to file @, what did we collect on @]
    is: ["carried/carry a fee of ~", "were charged ~"]
    more: ["had/have a higher fee than #"]
    less: ["had/have a lower fee than #"]
    most: [=had/have the highest fee]
    least: [=had/have the lowest fee]
    total: [how much did the city collect on *]
  area:
    headings: [Floor Area (sq ft), sqft, GFA, proposedArea]
    values: number 80 60000
    called: [floor area, square footage]
    ask: [how big is the build under @, how many square feet is @ for, how much space does @ cover]
    is: ["cover ~ square feet", "are for ~ sq ft"]
    more: ["cover more space than #"]
    less: ["are smaller than #"]
    most: [largest]
    least: [smallest]
    total: [how much floor space do * cover]
  variance:
    headings: [Variance, needs_variance, "Variance Req?", VAR_YN]
    values: flag
    called: [variance flag, variance requirement]
    ask: [does @ need an exception to the code or not, is @ by right or by variance, what's the variance position on @]
    is: [need a variance, require a zoning exception]
    is_not: [are by right]
absent:
  - when does @ expire
  - what was the final cost of the work under @
  - what's the owner's mailing address on @
  - how big is the lot for @
  - what is the licence number of the contractor on @
  - when did construction under @ start
  - how many storeys is @ for
  - which officer reviewed @
  - how many neighbours objected to @
  - how many parking spaces come with @
  - what's the parcel number for @
  - how many homes were created in total
questions:
  - "what are they building at {address}? noise all week | list work"
  - "any word on {permit} | list status"
  - "Who's the builder on {owner}'s {work} job? | list contractor"
  - "permit # for {address} | list permit"
  - "when did {owner} put the paperwork in for {address} | list applied"
  - "who drew up {permit} | list architect"
  - "what did we charge on {permit} | list fee"
  - "sqft of the {work: extension} at {address} | list area"
  - "{address} zoning | list zone"
  - "addresses of {status: approved} {work: teardowns} | list address"
  - "Send me the refs for everything {contractor} is building. | list permit"
  - "properties with {address contains} in the address | list address"
  - "who's asking for a {variance yes: variance} | list owner"
  - "firms doing {work: solar} installs | list contractor"
  - "{contractor either} as either GC or architect, which filings | list permit"
  - "how many permits went out in {issued month} | count"
  - "{work: pool} applications filed {applied year}, count | count"
  - "how big is the {status: pending} pile | count"
  - "How many of {architect}'s designs got {status: rejected}? | count"
  - "number of {zone} {work: new builds} | count"
  - "how many has {owner} pulled | count"
  - "how many ended up {status: withdrawn} or {or status: expired} | count"
  - "how many {variance yes: variance} cases in the {zone: historic district} | count"
  - "big ticket projects, valuation north of ${value >} | list permit"
  - "still {status: under review} though filed before {applied < month} | list permit"
  - "how many {work} jobs are {area <=} sq ft or smaller | count"
  - "which was issued earlier, {permit} or {or permit} | bottom permit by issued"
  - "sites that got the go-ahead between {issued >= day} and {issued <= day} | list address"
  - "{status: granted} with no {issued empty: issue date}, looks like an error. which? | list permit"
  - "owners who didn't name a {contractor empty: contractor} | list owner"
  - "how many aren't on {zone !=: residential} land | count"
  - "total valuation leaving out the {status !=: refused} ones | sum value"
  - "{work} permits that don't need {variance no: a variance} | list permit"
  - "where's the biggest build by floor area | top address by area"
  - "which contractor pulls the most permits | top contractor by count"
  - "{top} architects by total project value | top architect by sum value"
  - "what kind of work gets {status: denied} most | top work by count"
  - "who's been waiting longest among the {status: pending}, by filing date | bottom owner by applied"
  - "{nth} highest fee, which permit | top permit by fee"
  - "fee income from permits issued in {issued year} | sum fee"
  - "ballpark for my own job: median valuation of a {work} permit | median value"
  - "avg sq ft {zone} {work} | average area"
  - "how many builders are active in {zone} zones | distinct contractor"
  - "least anyone has been charged for {work} | min fee"
  - "does my neighbour at {address} have a permit for a {work: deck} | yesno"
  - "was {permit} {status: approved} | yesno"
  - "has {contractor} filed anything since {applied >= year} | yesno"
  - "valuation totals for each zone | each zone by sum value"
  - "how much bigger is {permit} than {or permit} in square feet | difference area"
  - "did {address} pass its final fire inspection | missing"
