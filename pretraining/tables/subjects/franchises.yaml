tables: [franchises, Franchise 500, franchise_directory, FDD summary, franchise opportunities, chains]
rows: [franchise/franchises, chain/chains, brand/brands, franchisor/franchisors, concept/concepts]
columns:
  name:
    headings: [Franchise, brand_name, Concept, Chain, franchiseName]
    values: [Burger Barn, Pizza Piazza, Taco Trail, Bean There, Sub Station, Wing Shack, Frosty Spoon, Noodle Nook, Iron Works Fitness, Stretch Studio, Clip Joint, Polished, Maid Bright, Lawn Rangers, Pipe Pros, Handy Hands, Lube Lane, Sparkle Wash, Bright Minds, Little Acorns, Happy Tails, Parcel Point, Sign Smiths, Rest Easy Inn, Golden Years Care, Junk Giants, Bagel Brothers, Juice Junction, Phone Medic]
    called: [name, brand name, franchise name]
  industry:
    headings: [Industry, category, Business Type, sectorName, IND]
    values: [Fast Food=quick service restaurant, Coffee Shop=cafe, Gym=fitness, Salon, Cleaning=cleaner, Automotive=garage, Tutoring=education, Hotel, Pet Care, Senior Care, Bakery]
    called: [industry, sector, line of business, category]
    ask: [what does @ do, what kind of business is @, what trade is @ in, what sort of outfit is @]
    is: ["are in the # business", "operate in #", "come under #"]
    before: true
  parent:
    headings: [Parent Company, parent_co, Owned By, holdingGroup]
    values: company
    called: [parent company, owner, holding company, group]
    ask: [who owns @, which group is @ part of, who is behind @, who does @ belong to]
    is: ["are owned by #", "belong to #", "are part of #"]
  ceo:
    headings: [Group CEO, parent_ceo, Chief Executive, groupHead]
    values: person
    called: [CEO, chief executive, boss, group head]
    ask: [who is the top boss of @, who runs the group behind @, who is in charge of @, who leads the owner of @]
    is: ["are led by #", "have # at the top", "are run by #"]
    belongs: parent
  state:
    headings: [HQ State, headquarters, homeState, Corporate Office]
    values: state
    called: [headquarters, home state, head office, HQ]
    ask: [where is @ based, where is the head office of @, which state is @ run from, where does @ call home]
    is: ["are based in #", "are run from #", "have their head office in #"]
    before: true
  founded:
    headings: [Founded, year_founded, Est., inBusinessSince]
    values: year 1945 2016
    called: [founding year, year established, first year in business]
    ask: [when was @ set up, when did @ first open its doors, since when has @ been in business, what year was @ established]
    is: [were set up ~, were established ~, went/go into business ~]
    more: ["are younger than #"]
    less: ["are older than #"]
    most: [youngest, newest]
    least: [oldest, longest established]
  since:
    headings: [Franchising Since, began_franchising, firstFranchiseYr, Year the first franchise was sold]
    values: year 1960 2023
    called: [first franchising year, franchising start, year of first licence]
    ask: [when did @ start franchising, when did @ take on its first franchisee, since when has @ sold licences, when did @ open up to outside owners]
    is: [started/start franchising ~, took/take on their first franchisee ~, sold/sell their first licence ~]
    more: ["started/start franchising later than #"]
    less: ["started/start franchising earlier than #"]
    most: [=started/start franchising most recently]
    least: [=started/start franchising first]
  low:
    headings: [Min Investment, investment_low, Startup Cost From, initInvMin]
    values: number 15000 600000 $
    called: [minimum investment, low-end startup cost, least outlay]
    ask: [what is the least it takes to open @, how little can I start @ with, what does opening @ cost at the low end, what is the best-case outlay for @]
    is: [cost ~ to open at the low end, have a best-case outlay of ~, have a startup floor of ~]
    more: ["cost more at the low end than #"]
    less: ["can be started with less than #"]
    most: [=have the highest startup floor]
    least: [=can be started with the least money]
  high:
    headings: [Max Investment, investment_high, Startup Cost To, initInvMax]
    values: number 120000 4500000 $
    called: [maximum investment, high-end startup cost, top outlay]
    ask: [what is the most it could take to open @, how high can the startup bill for @ go, what does opening @ cost at the top end, what is the worst-case outlay for @]
    is: [cost ~ to open at the top end, have a worst-case outlay of ~, have a startup ceiling of ~]
    more: ["cost more at the top end than #"]
    less: ["have a lower startup ceiling than #"]
    most: [=cost the most at the top end]
    least: [=have the lowest startup ceiling]
  fee:
    headings: [Franchise Fee, initial_fee, Upfront Fee (USD), entryFee]
    values: number 5000 90000 $
    called: [franchise fee, upfront fee, joining fee, licence fee]
    ask: [what does @ charge to join, how much is the licence for @, what do I pay @ up front, what does signing with @ cost]
    is: [charge ~ to join, ask ~ up front, sell a licence for ~]
    more: ["charge more to join than #"]
    less: ["are cheaper to join than #"]
    most: [=charge the most to join]
    least: [=are cheapest to join]
  royalty:
    headings: [Royalty, royalty_pct, Ongoing Fee (%), royaltyRate]
    values: number 2.0 12.0 %
    called: [royalty, royalty rate, ongoing percentage, cut]
    ask: [what cut does @ take, what percentage of sales goes to @, how much of my takings does @ keep, what share do owners hand over to @]
    is: [take ~ percent of sales, keep a cut of ~ percent, collect ~ percent of takings]
    is_not: [have no royalty]
    more: ["take a bigger cut than #"]
    less: ["take a smaller cut than #"]
    most: [=take the biggest cut]
    least: [=take the smallest cut]
  franchised:
    headings: [Franchised Units, franchised_stores, Franchisee Outlets, unitsFran]
    values: number 8 9000
    called: [franchised units, franchised outlets, franchisee locations, licensed stores]
    ask: [how many stores of @ are run by franchisees, how many licensed outlets does @ have, how many branches of @ are independently owned, how many shops do outside owners run for @]
    is: [have ~ licensed outlets, have ~ stores run by franchisees, have ~ independently owned branches]
    more: ["have more licensed outlets than #"]
    less: ["have fewer franchisee stores than #"]
    most: [=have the most licensed outlets]
    least: [=have the fewest franchisee stores]
    total: [how many licensed outlets do * have, how many stores do franchisees run for *]
  owned:
    headings: [Company Units, company_stores, Corporate-Owned, unitsCorp]
    values: number 0 700
    called: [company-owned units, corporate stores, own outlets]
    ask: [how many stores does @ run itself, how many branches does @ operate directly, how many shops does head office run at @, how many outlets does @ keep in house]
    is: [run ~ stores themselves, operate ~ branches directly, keep ~ outlets in house]
    is_not: [have no corporate stores]
    more: ["run more stores themselves than #"]
    less: ["operate fewer branches directly than #"]
    most: [=run the most stores themselves]
    least: [=operate the fewest branches directly]
    total: [how many stores do * run themselves, how many branches do * operate directly]
  home:
    headings: [Home Based, home_based, "Can be run from home?", WFH_OK]
    values: flag
    called: [home-based option, home-based status, work-from-home option]
    ask: [can I run @ from home, does @ work without premises, is @ home based, could I do @ from my kitchen table]
    is: [can be run from home, are home based, work without premises]
    is_not: [need premises]
    before: [home-based]
  financing:
    headings: [Financing Available, offers_financing, "Financing?", finAssist]
    values: flag
    called: [financing, funding help, loan option]
    ask: [does @ help with funding, will @ lend me the money, can I get a loan through @, does @ offer finance]
    is: [offer financing, help with funding, give loans to new owners]
    is_not: [offer no financing]
  website:
    headings: [Website, url, Franchise Site, webAddress]
    values: url
    called: [website, web address, link, site]
    ask: [where can I read about @ online, what is the link for @, where is @ on the web, which page do I visit for @]
    is: ["are online at #", "have the website #", "can be found at #"]
    is_not: [have no website]
absent:
  - what advertising fee does @ charge
  - who founded @
  - how many outlets of @ closed down
  - what net worth does @ require
  - how many stores does @ have in Canada
  - how long is the contract with @
  - how many weeks of training does @ give
  - what does an average store of @ take in a year
  - which chain has the happiest owners
  - how many brands give veterans a discount
questions:
  - "{name} royalty | list royalty"
  - "what's the least I could open a {name} for? | list low"
  - "worst case, how much would setting up a {name} run to | list high"
  - "how many stores does {name} run itself | list owned"
  - "who owns {name} these days | list parent"
  - "when did {name} sell its first licence (not when it was founded) | list since"
  - "link for {name} pls | list website"
  - "Who's the boss at {parent}? | list ceo"
  - "which {industry: gyms} are there | list name"
  - "chains I could {home yes: run from home} | list name"
  - "what brands does {parent} own in {industry} | list name"
  - "I'm short on cash, so show {industry} concepts that {financing yes: help with funding} | list name"
  - "based in {state} or {or state} | list name"
  - "which ones have a {website filled: website} listed | list name"
  - "how many {industry: bakeries} | count"
  - "how many chains are run out of {state}? | count"
  - "count franchisors set up in {founded year} | count"
  - "{home yes: home-based} with {financing yes: financing}, how many | count"
  - "number of brands {ceo} is in charge of | count"
  - "how many {industry: cafes} have more than {franchised >} licensed outlets | count"
  - "how many of {parent}'s concepts began franchising after {since >} | count"
  - "what percentage offer {financing yes: loans} | share"
  - "what can I start for under ${low <} at the low end | list name"
  - "joining fee from {fee >=} to {fee <=} | list name"
  - "established before {founded <} and taking no more than {royalty <=} percent: which? | list name"
  - "how many could go over {high >} dollars at the top end | count"
  - "brands without a {website empty: website} | list name"
  - "everything except {industry !=: fast food} that's based in {state} | list name"
  - "how many {industry: salons} don't offer {financing no: financing} | count"
  - "where's the {fee empty: franchise fee} been left blank, which chains | list name"
  - "average royalty if you drop {parent !=} | average royalty"
  - "cheapest {industry: hotel} to join | bottom name by fee"
  - "what's the smallest royalty anyone takes | min royalty"
  - "{top} chains by franchised stores | top name by franchised"
  - "which state is home to the most brands? | top state by count"
  - "which has been around longer, {name} or {or name} | bottom name by founded"
  - "what line of business has the steepest upfront fee on average | top industry by average fee"
  - "how many franchised outlets does {parent} have across its brands | sum franchised"
  - "median minimum investment for {industry} | median low"
  - "how many industries are covered | distinct industry"
  - "corporate stores totalled by owner | each parent by sum owned"
  - "can {name} be {home yes: run from home} | yesno"
  - "is {name} part of {parent}? | yesno"
  - "are there any {industry: garages} charging less than ${fee <} to join | yesno"
  - "why is {name} so expensive to open? | cannot"
