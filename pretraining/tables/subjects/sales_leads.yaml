tables: [sales_leads, pipeline, prospects, crm leads, opportunities Q3]
rows: [lead/leads, prospect/prospects, opportunity/opportunities, deal/deals]
columns:
  company:
    headings: [Company, Account Name, lead_name, Organisation, acctName]
    values: company
    called: [company, account, company name]
    is: ["are with #", "are logged as #"]
  contact:
    headings: [Contact, Contact Person, primary_contact, POC]
    values: person
    called: [contact, contact person, point of contact]
    ask: [who do we talk to at @, who is our way in at @, who should I ask for at @]
    is: ["have # as the contact", "go through # on their side"]
    is_not: [have no named contact]
  phone:
    headings: [Phone, Direct Dial, contact_tel, Phone__c]
    values: phone
    called: [phone number, direct dial, number]
    ask: [how do I ring @, what do I dial for @, what line can I get @ on]
    is: ["can be reached on #", "answer on #"]
    is_not: [have no number, lack a phone number]
  owner:
    headings: [Owner, Assigned To, account_exec, AE, OwnerName]
    values: person
    called: [owner, account executive, rep, AE]
    ask: [who is working @, whose lead is @, who on our side looks after @]
    is: ["are owned by #", "are assigned to #", "sit with #"]
    is_not: [are unassigned, belong to nobody]
  source:
    headings: [Lead Source, Source, origin, LeadSrc]
    values: [Webinar, Referral=word of mouth, Cold Call=cold outreach, Trade Show=expo, LinkedIn, Website Form, Partner, Paid Search]
    called: [source, lead source, origin]
    ask: [how did we find @, where did @ come from, how did @ hear about us]
    is: ["came/come from #", "found/find us through #", "originated/originate from #"]
    before: true
  industry:
    headings: [Industry, Vertical, sector, IND]
    values: [Healthcare, Logistics, Retail, Banking, Construction, Hospitality, Manufacturing, Higher Education, Telecoms]
    called: [industry, vertical, sector]
    ask: [what business is @ in, what does @ do, which field does @ operate in]
    is: ["are in #", "operate in #", "belong to the # vertical"]
    before: true
  stage:
    headings: [Stage, Lead Status, pipeline_stage, StageName]
    values: [New, Contacted, Qualified, Demo Booked, Proposal Sent, Negotiation, Closed Won=won, Closed Lost=lost]
    called: [stage, pipeline stage, status]
    ask: [how far have we got with @, where is @ in the funnel, how is it going with @]
    is: ["are at #", "are in the # stage", "sit at #"]
    before: true
  value:
    headings: [Deal Value, Amount, est_value, Expected ACV, Opp Size ($)]
    values: number 2000 400000 $
    called: [deal value, deal size, ACV, amount]
    ask: [what is @ worth, how much could we make from @, how much is riding on @]
    is: [are worth ~, are valued at ~, could bring in ~]
    more: ["are worth more than #"]
    less: ["are smaller deals than #"]
    most: [biggest, most valuable, juiciest]
    least: [smallest, =are worth the least]
    total: [how much pipeline is there in *, what are * worth combined]
  chance:
    headings: [Probability, Win %, close_prob, Confidence]
    values: number 5 95 %
    called: [probability, win chance, confidence]
    ask: [how likely are we to win @, what odds do we give @, how sure are we of @]
    is: [have a win chance of ~, stand at ~ to close]
    more: ["are likelier to close than #"]
    less: ["have worse odds than #"]
    most: [most promising, =are most likely to close]
    least: [least promising, =have the worst odds]
  size:
    headings: [Employees, Company Size, headcount, NumberOfEmployees]
    values: number 5 12000
    called: [headcount, company size, number of employees]
    ask: [how many people work at @, how many staff does @ have, how large a workforce has @ got]
    is: [employ ~ people, have ~ staff]
    more: ["employ more people than #"]
    less: ["have fewer staff than #"]
    most: [=employ the most people]
    least: [=have the fewest staff]
    total: [how many people work at * altogether]
  touched:
    headings: [Last Contacted, last_touch, Last Activity, LastActivityDate]
    values: date 2023 2025
    called: [last contact date, last touch, last activity]
    ask: [when did we last speak to @, when did anyone last reach out to @, when were we last in touch with @]
    is: [were last contacted ~, heard/hear from us last ~]
    is_not: [have never been contacted, are untouched]
    more: ["were contacted more recently than #"]
    less: ["have been left alone longer than #"]
    most: [most recently contacted]
    least: [stalest, =have gone longest without contact]
  close:
    headings: [Expected Close, close_date, Target Close, CloseDt]
    values: date 2024 2026
    called: [close date, expected close, target date]
    ask: [when should @ sign, when do we expect to land @, when is @ meant to close]
    is: [are expected to close ~, are due to sign ~]
    more: ["are due to close later than #"]
    less: ["are set to sign sooner than #"]
    most: [=are due to close last]
    least: [=are due to close first]
  notes:
    headings: [Notes, Next Step, rep_comments, Description]
    values: notes
    called: [notes, comments, remarks]
    ask: [what have we written down about @, what did the rep say about @, what's the background on @]
    is: ["have the note #", "carry the remark #"]
    is_not: [have no notes]
absent:
  - when did we first contact @
  - what is the contact's email at @
  - who owned @ before
  - what is the annual revenue of @
  - what's the contact's job title at @
  - what was the original quote for @
  - which competitor are we up against at @
  - where is @ headquartered
  - how many calls have we made to @
  - which product does @ want
  - what's the website of @
  - which rep has the highest quota
questions:
  - "about to dial {company}, who am I asking for | list contact"
  - "got a voicemail from {contact}, which account is that? | list company"
  - "is somebody already on {company}, and who | list owner"
  - "{contact} direct line | list phone"
  - "where did we leave things with {company}, stage-wise | list stage"
  - "how big is {owner}'s {industry} deal in $ | list value"
  - "the {source} lead that's in {stage: negotiation}, when's it supposed to close | list close"
  - "catch me up on the notes for {company} | list notes"
  - "odds on {company}? | list chance"
  - "{owner}'s book, all the accounts | list company"
  - "what's slated to close in {close month} | list company"
  - "build me a call list: phone numbers for {stage: new} leads out of {source} | list phone"
  - "which reps have deals in {industry} | list owner"
  - "contacts at accounts in {stage: demo booked} or {or stage: proposal sent} | list contact"
  - "logos we've {stage: won} in {industry} | list company"
  - "{source} gave us how many leads | count"
  - "how many deals has {owner} {stage: lost} | count"
  - "how many prospects did we touch in {touched month} | count"
  - "opps at {stage} right now, number only | count"
  - "for the QBR I need a count of {industry} leads sourced from {source} | count"
  - "how many is {owner} juggling | count"
  - "how many {stage: qualified} ones have a close date in {close year} | count"
  - "how many leads say {notes contains} somewhere in the notes | count"
  - "commit list = probability {chance >=}% or better. who's on it | list company"
  - "gone cold: last touch earlier than {touched < day} and worth over ${value >} | list company"
  - "mid-market prospects, {size >=} to {size <=} employees, how many | count"
  - "who owns the long shots below {chance <}% | list owner"
  - "pipeline value closing no later than {close <= month} | sum value"
  - "leads with no {owner empty: owner}, so I can hand them out | list company"
  - "{owner}'s pipeline in dollars, minus the {stage !=: lost} ones | sum value"
  - "how many {source} leads came without a {phone empty: phone number} | count"
  - "non-{industry !=} accounts at {stage} | list company"
  - "which have nothing logged for {touched empty: last contact} | list company"
  - "who's top of the leaderboard on {stage: closed won} dollars | top owner by sum value"
  - "where do most of our leads come from | top source by count"
  - "{owner}'s {top} likeliest to close | top company by chance"
  - "vertical with the fattest average deal | top industry by average value"
  - "which {stage: qualified} lead have we neglected the longest | bottom company by touched"
  - "who's running our {nth} largest opportunity by value | top owner by value"
  - "how much money is sitting in {stage} | sum value"
  - "how confident is {owner} on average | average chance"
  - "median headcount of the companies we've {stage: won} | median size"
  - "across how many industries is {owner} selling | distinct industry"
  - "smallest deal size that came through {source} | min value"
  - "are we already talking to {company} | yesno"
  - "does {owner} have anything above ${value >} due to close in {close month} | yesno"
  - "did {company} come in from a {source: referral}? | yesno"
  - "funnel view: number of leads at each stage | each stage by count"
  - "what share of all leads did we close as {stage: won} | share"
  - "which {industry} leads opened our last email | missing"
