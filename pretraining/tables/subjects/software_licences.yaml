tables: [software_licences, license_inventory, SAM export, saas_register, Software Renewals FY25]
rows: [licence/licences, license/licenses, application/applications, tool/tools, program/programs, product/products]
columns:
  product:
    headings: [Software, Product Name, application, SW_TITLE, App]
    values: [Photoshop, AutoCAD, Slack, Zoom, Jira, Confluence, Tableau, Salesforce, MATLAB, SolidWorks, Figma, Dropbox, Visio, QuickBooks, Stata, SPSS, ArcGIS, Zendesk, DocuSign, Miro, Notion, Asana, Camtasia, IntelliJ IDEA, Acrobat Pro, Xero, Okta, Veeam Backup, Grammarly, Power BI]
    called: [name, software name, product name]
  key:
    headings: [Licence Key, serial_key, Activation Code, productKey]
    values: code AA9A-9AA9-A99A
    called: [licence key, serial, activation code, product key]
    ask: [what do I type in to activate @, what code unlocks @, how do I activate @, what code does the installer for @ want]
    is: ["are activated with #", "use the key #", "are unlocked by #"]
  vendor:
    headings: [Vendor, Supplier, reseller_name, Bought From]
    values: company
    before: true
    called: [vendor, supplier, reseller, seller]
    ask: [who sells us @, who do we get @ from, who do we pay for @, where did we buy @]
    is: ["come from #", "were bought from #", "are supplied by #", "are sold by #"]
  rep:
    headings: [Account Manager, vendor_contact, Sales Rep, vendorRep]
    values: person
    belongs: vendor
    called: [account manager, sales rep, vendor contact]
    ask: [who do I call at the supplier about @, who is our rep for @, who do I ask for a quote on @, who handles our account for @]
    is: ["have # as their rep", "are quoted by #", "are handled at the supplier by #"]
  model:
    headings: [Licence Type, license_model, Licensing, LIC_TYPE]
    values: [Subscription, Perpetual=permanent, Site Licence, Floating=concurrent, Trial, Open Source, OEM]
    before: true
    called: [licence type, licensing model, kind of licence]
    ask: [how is @ licensed, on what terms do we have @, what kind of deal is @ on, what sort of agreement covers @]
    is: ["are licensed as #", "are on # terms", "are held on a # basis"]
  department:
    headings: [Department, cost_centre, Used By, Business Unit]
    values: [Engineering, Design, Finance, Marketing, Research, Sales, Human Resources=HR, Legal, Customer Support=support]
    before: true
    called: [department, team, cost centre, business unit]
    ask: [which team uses @, whose budget does @ come out of, which group has @, what part of the company is @ for]
    is: ["are used by #", "are charged to #", "come out of the # budget"]
  owner:
    headings: [Owner, app_owner, Internal Admin, Responsible Person]
    values: person
    called: [owner, admin, person responsible]
    ask: [who looks after @, who is in charge of @ here, who do I ask for access to @, who manages @ on our side]
    is: ["are looked after by #", "are owned by #", "are administered by #"]
    is_not: [have no owner, are unowned]
  seats:
    headings: [Seats Purchased, qty_owned, Entitlements, Total Seats, maxUsers]
    values: number 5 800
    called: [seats purchased, seats bought, entitlements, total seats]
    ask: [how many seats did we buy for @, how many people can use @, how many users are we allowed on @, how many copies of @ do we own]
    is: ["cover ~ users", "allow ~ people", "were bought for ~ users"]
    more: ["allow more users than #"]
    less: ["allow fewer users than #"]
    most: [=have the most seats bought, =allow the most users]
    least: [=allow the fewest users]
    total: [how many seats did we buy across *]
  used:
    headings: [Seats In Use, qty_assigned, Active Users, Consumed, seatsUsed]
    values: number 0 650
    called: [seats in use, active users, assigned seats, usage]
    ask: [how many people use @, how many are on @, how many seats of @ are taken, how many users does @ actually have]
    is: ["are used by ~ people", "have ~ seats taken", "have ~ active users"]
    more: ["have more people on them than #"]
    less: ["are used by fewer people than #"]
    most: [most used, most popular]
    least: [least used]
    total: [how many seats are taken across *]
  unit:
    headings: [Cost per Seat, unit_price, Price/User ($), perSeatUSD]
    values: number 12 2400 $
    called: [cost per seat, unit price, price per user]
    ask: [what does each user of @ cost, how much is a seat of @, what would an extra user on @ cost, what is @ per head]
    is: ["cost ~ a seat", "cost ~ per user", "are ~ a head"]
    more: ["cost more per seat than #"]
    less: ["are cheaper per user than #"]
    most: [=cost the most per seat]
    least: [=are cheapest per user]
  annual:
    headings: [Annual Cost, total_spend_yr, Yearly Total (USD), ACV]
    values: number 300 240000 $
    called: [annual cost, yearly spend, total cost, yearly bill]
    ask: [what do we pay for @ a year, how much do we spend on @, what is the whole bill for @, what does @ set us back each year]
    is: ["cost ~ a year", "set us back ~ annually", "come to ~ a year"]
    more: ["cost more a year than #"]
    less: ["cost less a year than #"]
    most: [most expensive, =cost us the most a year]
    least: [cheapest, =cost us the least a year]
    total: [what do we spend on * a year, what is the yearly bill for *]
  bought:
    headings: [Purchase Date, acquired_on, Start Date, PO.Date]
    values: date 2016 2025
    called: [purchase date, start date, date bought]
    ask: [when did we get @, when did we buy @, since when have we had @, when did we sign up for @]
    is: ["were bought ~", "started/start ~", "were taken out ~"]
    more: ["were bought later than #"]
    less: ["were bought earlier than #"]
    most: [newest, most recently bought]
    least: [oldest, =were bought first]
  expires:
    headings: [Expiry Date, Renewal Date, valid_to, End of Term]
    values: date 2025 2029
    called: [expiry date, renewal date, end date]
    ask: [when does @ run out, when is @ up for renewal, until when can we use @, when does @ lapse]
    is: ["run out ~", "are up for renewal ~", "lapse ~", "end ~"]
    is_not: [have no end date, are open-ended]
    more: ["run out later than #"]
    less: ["run out sooner than #"]
    most: [=run out last]
    least: [=run out first, =are up for renewal soonest]
  platforms:
    headings: [Platforms, supported_os, OS, Runs On]
    values: [Windows, macOS=Mac, Linux, Web=browser, iOS=iPhone, Android]
    many: true
    called: [platforms, operating systems, OS]
    ask: [what does @ run on, which systems does @ work on, what can I install @ on, what devices is @ for]
    is: ["work on #", "support #", "can be used on #"]
  auto:
    headings: [Auto Renew, auto_renewal, "Renews automatically?", Evergreen]
    values: flag
    before: [auto-renewing, evergreen]
    called: [auto renewal, auto renew setting, automatic renewal]
    is: [renew automatically, roll over by themselves, are on auto renew]
    is_not: [are renewed by hand, require manual renewal]
absent:
  - which version of @ do we have
  - how much notice do we need to cancel @
  - what discount did we get on @
  - when was @ last audited
  - what is the purchase order number for @
  - who approved buying @
  - does @ support single sign-on
  - how much disk space does @ take
  - what is the support phone number for @
  - which tool has the most security vulnerabilities
questions:
  - "{product} key pls | list key"
  - "how many people are actually on {product} | list used"
  - "how many seats did we buy of {product}? | list seats"
  - "A new starter needs {product}. What's an extra user going to cost? | list unit"
  - "when's {product} up | list expires"
  - "who looks after {product} on our end | list owner"
  - "who's our rep at {vendor} | list rep"
  - "yearly bill for the {model} that {department} gets from {vendor} | list annual"
  - "what do we get from {vendor} | list product"
  - "which {model: subscriptions} run out in {expires month} | list product"
  - "{department} tools that work on a {platforms: Mac} | list product"
  - "{owner} is leaving, so list what they own that {auto yes: renews automatically} | list product"
  - "show me the {model: trials} | list product"
  - "suppliers used by {department} or {or department} | list vendor"
  - "how many {model: subscriptions} do we have | count"
  - "how many apps does {department} pay for | count"
  - "renewals due in {expires year}, how many | count"
  - "number of products from {vendor} on {auto yes: auto renew} | count"
  - "how many programs runs on {platforms} and {platforms} both | count"
  - "Count what we bought in {bought year}. | count"
  - "how many tools have an {owner filled: owner} listed | count"
  - "number of products by licence type | each model by count"
  - "anything costing over ${annual >} a year with under {used <} active users? name them | list product"
  - "what lapses from {expires >= month} through {expires <= month} | list product"
  - "apps at {unit <=} dollars a head or less | list product"
  - "bought before {bought < year}, at least {seats >=} seats purchased: how many products is that | count"
  - "which ones expiring in {expires year} won't {auto no: auto-renew} | list product"
  - "software with the {key empty: activation code} missing | list product"
  - "what does {department} use that doesn't run on {platforms !=} | list product"
  - "how many products aren't {model !=: open source} | count"
  - "{model: subscriptions} with no {expires empty: end date} | list product"
  - "cheapest tool per user | bottom product by unit"
  - "what's the lowest per-seat price we pay {vendor} | min unit"
  - "which supplier gets the most of our money each year | top vendor by sum annual"
  - "{top} least used apps in {department} | bottom product by used"
  - "do more people use {product} or {or product} | top product by used"
  - "which of {owner}'s runs out first | bottom product by expires"
  - "what does {department} spend a year on {model: subscriptions} | sum annual"
  - "how many seats have we bought from {vendor} altogether | sum seats"
  - "how many suppliers do we deal with | distinct vendor"
  - "how much more a year is {product} than {or product} | difference annual"
  - "will {product} {auto yes: renew by itself} | yesno"
  - "can I use {product} on {platforms} | yesno"
  - "does {department} have anything from {vendor}? | yesno"
  - "why are we still paying for {product} | cannot"
