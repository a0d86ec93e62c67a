tables: [charities, register_of_charities, nonprofits, publicextract.charity, Exempt organizations, NGO directory]
rows: [charity/charities, nonprofit/nonprofits, organisation/organisations, NGO/NGOs, good cause/good causes]
columns:
  name:
    headings: [Charity Name, charity_name, Organization, orgName, Charity_Legal_Name]
    values: [Helping Hands, Safe Harbour, Bright Futures, Second Chance, Open Door, Green Roots, Paws and Claws, Warm Hearts, Food for All, Clear Water Aid, Stepping Stones, New Leaf, Silver Linings, Shelter First, Reading Together, Hope Springs, Wild Meadows, Friends of the River, Music Matters, Kindred Circle, Home Again, Little Stars, Bridge Builders, Fresh Start, Lantern House, Common Ground, Ocean Watch, Good Neighbours, Youth Ahead]
    called: [name, charity name, organisation name]
  number:
    headings: [Charity Number, registered_charity_number, Reg No, regno, CHARITY_NO]
    values: code 9999999
    called: [charity number, registration number, id]
    ask: [what is @ registered under, what number do I quote for @, how do I find @ on the register, which reference does @ have]
    is: ["are registered under #", "have the number #", "go by the reference #"]
  cause:
    headings: [Cause, main_activity, Purpose, classification, What the charity does]
    values: [Animal Welfare=animals, Education, Health, Homelessness=the homeless, Environment=nature, Arts, Overseas Aid=international development, Disability, Poverty Relief=poverty, Sport, Religion=faith]
    called: [cause, purpose, field, focus]
    ask: [what does @ do, what is @ for, what does @ work on, what does @ raise money for]
    is: ["work on #", "raise money for #", "focus on #", "are devoted to #"]
    before: true
  form:
    headings: [Legal Form, charity_type, Structure, orgType]
    values: [Trust, Foundation, Association, Charitable Company, Society, Cooperative=co-op]
    called: [legal form, structure, type]
    ask: [how is @ set up, what kind of body is @, how is @ constituted, what sort of entity is @]
    is: ["are set up as a #", "are constituted as a #", "take the form of a #"]
    before: true
  helps:
    headings: [Beneficiaries, who_helped, Target Groups, Who the charity helps]
    values: [Children=kids, Older People=the elderly=seniors, Refugees, Veterans, Families, Carers, Ex-offenders, Young People=teenagers]
    many: true
    called: [beneficiaries, target groups, people served]
    ask: [who does @ help, who benefits from @, who does @ look after, who can turn to @]
    is: ["help #", "look after #", "support #", "serve #"]
  town:
    headings: [Town, contact_city, City, Town_City, Head Office]
    values: city
    called: [town, city, location, base]
    ask: [where is @ based, where is @, what town does @ work out of, where is the office of @]
    is: ["are based in #", "work out of #", "are in #"]
    before: true
  region:
    headings: [Region, region_name, Area, RGN]
    values: [North East, North West, Midlands, South West, South East, Highlands, East Coast, Borders]
    called: [region, area, part of the country]
    ask: [what part of the country is @ in, which area does @ fall in, which wider area is @ located in, what corner of the country is @ from]
    is: ["are in the #", "fall in the # area", "are located in the #"]
    before: true
    belongs: town
  income:
    headings: [Income, latest_income, Total Revenue, totalGrossIncome, INCOME_AMT]
    values: number 5000 48000000 £
    called: [income, revenue, money coming in, receipts]
    ask: [how much does @ bring in, how much did @ raise, what does @ take in a year, how much money does @ receive]
    is: [bring in ~, raised/raise ~, take in ~ a year]
    more: ["bring in more than #"]
    less: ["raised/raise less than #"]
    most: [=bring in the most, =raised/raise the most]
    least: [=bring in the least]
    total: [how much do * bring in, what did * raise between them]
  spending:
    headings: [Expenditure, latest_expenditure, Total Expenses, totalSpend, EXP_AMT]
    values: number 4000 45000000 £
    called: [expenditure, spending, outgoings, expenses]
    ask: [how much does @ spend, what does @ cost to run, how much does @ pay out, how much money does @ get through]
    is: [spend ~, cost ~ to run, pay out ~ a year]
    more: ["spend more than #"]
    less: ["cost less to run than #"]
    most: [biggest spending, =cost the most to run]
    least: [=spend the least]
    total: [how much do * spend, what do * cost to run altogether]
  overhead:
    headings: [Admin %, admin_expense_ratio, Overhead (%), pctAdmin]
    values: number 2.0 45.0 %
    called: [overhead, admin share, admin percentage]
    ask: [what share of the money at @ goes on admin, what percentage does @ lose to paperwork, how lean is @, what proportion does @ use for running the office]
    is: [put ~ percent into admin, lose ~ percent to paperwork, use ~ percent for the back office]
    more: ["put a bigger share into admin than #"]
    less: ["are leaner than #"]
    most: [=put the biggest share into admin]
    least: [leanest, =have the smallest admin share]
  staff:
    headings: [Employees, count_employees, Paid Staff, staffFTE]
    values: number 0 900
    called: [employees, staff, headcount, paid workers]
    ask: [how many people does @ employ, how many are on the payroll at @, how big is the paid team at @, how many people draw a wage from @]
    is: [employ ~ people, have ~ on the payroll, pay ~ workers]
    is_not: [have no paid staff]
    more: ["employ more people than #"]
    less: ["have fewer on the payroll than #"]
    most: [=employ the most people]
    least: [=have the fewest on the payroll]
    total: [how many people do * employ, how many are on the payroll at *]
  volunteers:
    headings: [Volunteers, count_volunteers, Unpaid Helpers, nVols]
    values: number 0 6000
    called: [volunteers, helpers, unpaid workers]
    ask: [how many people help out at @, how many give their time to @, how many work for free at @, how many unpaid hands does @ have]
    is: [have ~ helpers, rely on ~ unpaid people, have ~ people giving their time]
    more: ["have more helpers than #"]
    less: ["rely on fewer unpaid people than #"]
    most: [=have the most helpers]
    least: [=have the fewest helpers]
    total: [how many people help out at *, how many give their time to *]
  registered:
    headings: [Date Registered, date_of_registration, regDate, Established]
    values: date 1962 2024
    called: [registration date, start date, date established]
    ask: [when was @ set up, when did @ become a charity, since when has @ been going, when did @ start]
    is: [were set up ~, became/become a charity ~, started/start ~, were registered ~]
    more: ["are newer than #"]
    less: ["are older than #"]
    most: [newest, youngest]
    least: [oldest, longest running]
  removed:
    headings: [Date Removed, date_of_removal, Deregistered, ceasedOn]
    values: date 2005 2025
    called: [removal date, closing date, date struck off]
    ask: [when did @ close, when was @ struck off, when did @ shut down, when did @ come off the register]
    is: [closed/close ~, were struck off ~, shut/shut down ~, were wound up ~]
    is_not: [are still going, are still operating]
    more: ["closed/close later than #"]
    less: ["shut/shut down earlier than #"]
    most: [most recently closed]
    least: [=shut/shut down first]
  giftaid:
    headings: [Gift Aid, charity_gift_aid, "Tax Deductible?", giftAidFlag]
    values: flag
    called: [gift aid status, tax relief, deductibility]
    ask: [can I get tax back on gifts to @, does @ claim gift aid, are donations to @ deductible, does @ qualify for tax relief]
    is: [claim gift aid, qualify for tax relief, are tax deductible]
    is_not: [get no tax relief]
    before: [tax-deductible]
  website:
    headings: [Website, charity_contact_web, URL, homepage]
    values: url
    called: [website, web address, homepage, link]
    ask: [where is @ online, where can I read more about @, what is the link for @, which page do I visit for @]
    is: ["are online at #", "have the website #", "can be found at #"]
    is_not: [have no website]
absent:
  - how many trustees does @ have
  - how much does @ get from the government
  - what does @ spend on fundraising
  - what is the postcode of @
  - how many people did @ help
  - who is the chief executive of @
  - what reserves does @ hold
  - who audits @
  - which charity has the most followers
  - how many charities run a shop
questions:
  - "{name} reg no | list number"
  - "how much does {name} bring in a year? | list income"
  - "what does it cost to run {name} | list spending"
  - "how many people help out unpaid at {name} | list volunteers"
  - "headcount at {name} (paid only) | list staff"
  - "Thinking of donating to {name}. What percentage goes on admin? | list overhead"
  - "when was {name} struck off | list removed"
  - "who does charity {number} help | list helps"
  - "which {form: foundations} work on {cause} | list name"
  - "anyone in {town} supporting {helps}? names pls | list name"
  - "nonprofits that have a {website filled: website} listed | list name"
  - "I need links for the {cause} charities in the {region} | list website"
  - "{cause} or {or cause}, must {giftaid yes: claim gift aid} | list name"
  - "what shut down in {removed year} | list name"
  - "how many {form: trusts} are there | count"
  - "how many charities look after {helps}? | count"
  - "{town} NGOs, count | count"
  - "number set up in {registered year} that focus on {cause} | count"
  - "how many qualify for {giftaid yes: tax relief} in the {region} | count"
  - "count {form: societies} with more than {volunteers >} volunteers | count"
  - "how many organisations have a {removed filled: removal date} on record | count"
  - "what percent are about {cause} | share"
  - "who raises over £{income >} | list name"
  - "charities employing between {staff >=} and {staff <=} people | list name"
  - "take in under {income <} but spend more than {spending >} - which are those | list name"
  - "how many started before {registered < year} and keep admin to {overhead <=}% or less | count"
  - "which ones in {town} have no {website empty: website} | list name"
  - "how many don't {giftaid no: claim gift aid} | count"
  - "{cause} groups outside the {region !=} | list name"
  - "whose {income empty: income} figure is missing? | list name"
  - "total spending, {form !=: foundations} excluded | sum spending"
  - "which {cause} charity raises the most | top name by income"
  - "what's the lowest overhead of any of them | min overhead"
  - "{top} oldest in {town} | bottom name by registered"
  - "most common cause in the {region}? | top cause by count"
  - "who has more helpers, {name} or {or name} | top name by volunteers"
  - "which area's charities employ the most people altogether | top region by sum staff"
  - "how many volunteers are there across {town} | sum volunteers"
  - "average income of {form: associations} | average income"
  - "how many towns have a charity for {helps} | distinct town"
  - "spending per cause, totals | each cause by sum spending"
  - "does {name} help {helps} | yesno"
  - "is giving to {name} {giftaid yes: tax deductible}? | yesno"
  - "is there a {cause} charity in {town} | yesno"
  - "why was {name} taken off the register | cannot"
