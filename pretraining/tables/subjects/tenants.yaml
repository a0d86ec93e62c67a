tables: [tenants, rent roll, tenancy_schedule, lease register, residents]
rows: [tenant/tenants, renter/renters, resident/residents]
who: true
columns:
  name:
    headings: [Tenant, Tenant Name, lessee, resident_name, TNT_NM]
    values: person
    called: [name, tenant name]
    is: ["are named #", "signed/sign as #"]
  unit:
    headings: [Unit, Apt, flat_no, unitId]
    values: code 9A
    called: [unit, apartment, flat number]
    ask: [which door is @ behind, what flat does @ have, where do I knock for @]
    is: ["live in unit #", "rent apartment #"]
  building:
    headings: [Building, Property, block_name, BLDG]
    values: [Maple Court, Riverside House, The Maltings, Victoria Mansions, Elm Terrace, Canal Wharf, Park View, Foundry Lofts]
    called: [building, block, property]
    ask: [where does @ live, which of our blocks is @ in, what development is @ at]
    is: ["live at #", "rent in #"]
    before: true
  super:
    headings: [Building Manager, Super, caretaker, PROP_MGR]
    values: person
    belongs: building
    called: [building manager, super, caretaker]
    ask: [who does @ call about repairs, who looks after the block where @ lives, who has the spare key for @]
    is: ["are looked after by #", "have # as their super"]
  rent:
    headings: [Monthly Rent, Rent, rent_pcm, RENT_AMT]
    values: number 550 3400 $
    called: [rent, monthly rent]
    ask: [what does @ pay a month, how much do we charge @, what should come in from @ each month]
    is: ["pay ~ a month", "are charged ~"]
    more: ["pay more rent than #"]
    less: ["pay less a month than #"]
    most: [highest paying, =pay the most rent]
    least: [=pay the lowest rent]
    total: [what do * bring in a month, what's the rent roll for *]
  deposit:
    headings: [Deposit, Security Deposit, dep_held, BOND]
    values: number 500 5000 $
    called: [deposit, security deposit, bond]
    ask: [how much are we holding for @, what did @ put down, what does @ get back on leaving]
    is: ["put/put down ~", "have a deposit of ~"]
    more: ["put/put down more than #"]
    less: ["have a smaller deposit than #"]
    most: [=have the largest deposit]
    least: [=have the smallest deposit]
    total: [how much are we holding for * altogether]
  arrears:
    headings: [Arrears, Balance Due, past_due, BAL_OS]
    values: number 0 4200 $
    called: [arrears, balance due, outstanding balance]
    ask: [how far behind is @, what does @ owe, how much is outstanding from @]
    is: ["owe ~", "are ~ behind"]
    more: ["owe more than #"]
    less: ["owe less than #"]
    most: [=owe the most, =are furthest behind]
    least: [=owe the least]
    total: [what do * owe us in all]
  start:
    headings: [Lease Start, Move-in Date, tenancy_start, LS_FROM]
    values: date 2014 2025
    called: [lease start, move-in date]
    ask: [when did @ move in, since when has @ lived there, when did @ get the keys]
    is: ["moved/move in ~", "got/get the keys ~"]
    more: ["moved/move in later than #"]
    less: ["have lived there longer than #"]
    most: [newest]
    least: [longest standing]
  end:
    headings: [Lease End, Expiry, tenancy_end, LS_TO]
    values: date 2025 2028
    called: [lease end, expiry date, end date]
    ask: [when is the lease up for @, until when is @ signed, when does the contract with @ run out]
    is: ["have a lease ending ~", "come to the end of their term ~"]
    is_not: [have no end date]
    more: ["are signed for longer than #"]
    less: ["have a lease ending sooner than #"]
    most: [=have the lease that ends last]
    least: [=have the lease that ends first]
  method:
    headings: [Payment Method, Pays By, pay_type, PMT]
    values: [Direct Debit=autopay, Bank Transfer, Check=cheque, Cash, Housing Voucher, Online Portal]
    called: [payment method, way of paying]
    ask: [how does @ pay, how does the money from @ reach us, what does @ use to settle up]
    is: ["pay by #", "use #"]
  occupants:
    headings: [Occupants, Household Size, num_occ, OCC]
    values: number 1 6
    called: [occupants, household size]
    ask: [how many live in the home of @, how big is the household of @, how many heads are under the roof of @]
    is: ["have ~ occupants", "have a household of ~"]
    more: ["have a bigger household than #"]
    less: ["have fewer occupants than #"]
    most: [=have the biggest household]
    least: [=have the smallest household]
    total: [how many occupants do the homes of * hold]
  pet:
    headings: [Pet, Has Pet, pet_on_lease, PET_YN]
    values: flag
    called: [pet status, pets]
    ask: [is @ with or without a pet, what's on file about animals for @, what does the lease of @ say on pets]
    is: [have a pet, keep an animal]
    is_not: [keep no animals]
    before: [pet-owning]
  guarantor:
    headings: [Guarantor, Co-signer, guarantor_name, GTOR]
    values: person
    called: [guarantor, co-signer]
    ask: [who backs @, who do we go to if @ defaults, who co-signed for @]
    is: ["are guaranteed by #", "have # as co-signer"]
    is_not: [have no guarantor]
  phone:
    headings: [Tenant Phone, Contact, tel_no, PH]
    values: phone
    called: [phone, phone number, contact number]
    ask: [how do I get hold of @, what does the plumber ring to reach @, what do I dial for @]
    is: ["are reachable on #", "gave/give the number #"]
absent:
  - what's the phone number of the guarantor for @
  - what will the rent for @ be after the increase
  - when did @ last pay
  - what late fees has @ been charged
  - where did @ live before
  - what's the service charge for @
  - how many bedrooms does @ have
  - what is the credit score of @
  - who does @ work for
  - which parking space belongs to @
  - who has made the most complaints
  - when was the boiler last checked for @
questions:
  - "leak coming from {unit} at {building}, tenant's number quick | list phone"
  - "who's in {unit} | list name"
  - "{name} balance owing | list arrears"
  - "{name} is moving out. What deposit are we holding? | list deposit"
  - "when's {name}'s lease up | list end"
  - "monthly on {building} apt {unit} | list rent"
  - "who cosigned for {name} | list guarantor"
  - "doing a reference, what date did {name} move in | list start"
  - "which caretaker does {name} come under | list super"
  - "water's off at {building}, who do I notify | list name"
  - "leases expiring {end month} | list name"
  - "who still pays by {method: cheque} or {or method: cash} | list name"
  - "units in {building} {pet yes: with pets} | list unit"
  - "Give me phone numbers for all of {super}'s residents | list phone"
  - "which blocks have {method: housing voucher} tenants | list building"
  - "how many tenancies at {building} | count"
  - "move-ins for {start year}, how many | count"
  - "how many are on {method: autopay} | count"
  - "how many at {building} are over ${arrears >} behind | count"
  - "how many {pet yes: pet owners} does {super} deal with | count"
  - "how many contracts run out before {end < month} | count"
  - "count households of {occupants >=} or more | count"
  - "how many renters have a {guarantor filled: guarantor} | count"
  - "Letters go out to anyone owing {arrears >=} or more. Who's that? | list name"
  - "rent review: paying under ${rent <} and in since before {start < year} | list name"
  - "lease end between {end >= day} and {end <= day}, units | list unit"
  - "who put down less than {deposit <} as security | list name"
  - "{building} rents from {rent >=} to {rent <=}, whose | list name"
  - "owes more than ${arrears >} with no {guarantor empty: guarantor} | list name"
  - "who is not on {method !=: direct debit} | list name"
  - "which leases have a blank {end empty: end date} | list name"
  - "at {building} how many don't {pet no: have a pet} | count"
  - "monthly income if we sold {building !=}, so rent from all the others | sum rent"
  - "worst arrears, who | top name by arrears"
  - "which building earns us the most rent | top building by sum rent"
  - "first {top} leases to expire | bottom name by end"
  - "how do most people pay | top method by count"
  - "what rent is our longest-standing tenant on | bottom rent by start"
  - "who's further behind, {name} or {or name} | top name by arrears"
  - "auditor needs total deposits held | sum deposit"
  - "fire marshal asked how many occupants live in {building} altogether | sum occupants"
  - "avg rent for people who moved in after {start > year} | average rent"
  - "outstanding debt across {super}'s tenants | sum arrears"
  - "how many buildings does {super} manage | distinct building"
  - "neighbour heard barking, is {name} down as {pet yes: having a pet} | yesno"
  - "does anybody at {building} owe above {arrears >} | yesno"
  - "is {name} a tenant of ours | yesno"
  - "arrears totals, block by block | each building by sum arrears"
  - "rent difference {name} / {or name} | difference rent"
  - "which tenants at {building} have renters insurance | missing"
