tables: [startups_funding, startups, dealflow, vc tracker, portfolio_cos]
rows: [startup/startups, company/companies, venture/ventures]
columns:
  name:
    headings: [Startup, Company, org_name, Venture]
    values: [Loopwise, Farmlane, Quillo, Nestbeam, Voltara, Medly Labs, Cargonaut, Finchpay, Tidewell, Brightloom, Orbitful, Kelpworks, Stackmint, Doctaro, Parcelo, Heliogrid, Tutorbird, Vaultic, Mossbank, Zipharbor, Neuronest, Plantiq, Rentora, Skyfold, Cobalt Robotics, Lumen Bio, Payfern, Datamoor, Hirely, Snackwise]
    called: [name, startup name, company name]
    is: ["are called #", "operate as #"]
  field:
    headings: [Vertical, Industry, market, category_code]
    values: [Fintech=financial technology, Healthtech=digital health, Edtech, Climate=cleantech, AI=artificial intelligence, Cybersecurity, Agritech, Developer Tools=devtools, Mobility]
    called: [vertical, industry, space]
    ask: [what does @ do, what market is @ going after, which area does @ work in]
    is: ["work in #", "are in the # space", "build for #"]
    before: true
  city:
    headings: [City, HQ, hq_location, Based]
    values: city
    called: [city, HQ, location]
    ask: [where is @ out of, where is the team at @, which town is @ in]
    is: ["are out of #", "are based in #"]
    before: true
  founder:
    headings: [Founder, Founded By, founder_name, Founder/CEO]
    values: person
    called: [founder, founder's name]
    ask: [who started @, who is behind @, whose idea was @]
    is: ["were started by #", "were founded by #"]
  founded:
    headings: [Founded, founded_year, Year Started, Inc. Year]
    values: year 2010 2024
    called: [founding year, year started]
    ask: [when did @ get going, how long has @ been around, when was @ born]
    is: [were started ~, launched/launch ~, were founded ~]
    more: ["are younger than #"]
    less: ["have been around longer than #"]
    most: [youngest, newest]
    least: [oldest]
  stage:
    headings: [Stage, Last Round Type, funding_round, Series]
    values: [Pre-Seed, Seed, Series A, Series B, Series C, Growth=late stage, Bridge]
    called: [stage, round type, series]
    ask: [how far along is @, what kind of round did @ last do, which series is @ at]
    is: ["are at #", "are at the # stage", "have reached #"]
    before: true
  round:
    headings: [Last Round ($M), round_size, Latest Raise, lastRoundUsdM]
    values: number 0.2 120.0
    called: [round size, last round, latest raise]
    ask: [how much did @ raise last time, how big was the latest cheque into @, what did @ bring in with its newest round]
    is: [raised/raise ~ million in their last round, have a last round of ~]
    more: ["had/have a bigger last round than #"]
    less: ["raised/raise less last time than #"]
    most: [=had/have the biggest last round]
    least: [=had/have the smallest last round]
    total: [what do the latest rounds of * add up to]
  raised:
    headings: [Total Raised ($M), total_funding, Funding to Date, CUM_FUND]
    values: number 0.5 480.0
    called: [total funding, total raised, funding to date]
    ask: [how much has @ raised overall, how much money has gone into @, how well funded is @]
    is: [have raised ~ million overall, have ~ million in funding]
    more: ["are better funded than #"]
    less: ["have raised less than #"]
    most: [best funded, =have raised the most]
    least: [least funded]
    total: [how much capital has gone into *, how much have * raised between them]
  valuation:
    headings: [Valuation ($M), post_money, Post-Money, VAL]
    values: number 3 4200
    called: [valuation, post-money]
    ask: [what is @ worth, what price did investors put on @, how highly is @ valued]
    is: [are valued at ~ million, are worth ~ million]
    is_not: [have an undisclosed valuation]
    more: ["are valued above #"]
    less: ["are worth less than #"]
    most: [most valuable, highest valued]
    least: [lowest valued]
    total: [what are * worth on paper altogether]
  closed:
    headings: [Last Funding Date, round_date, Announced, lastFundedAt]
    values: date 2018 2025
    called: [funding date, round date, announcement date]
    ask: [when did @ last raise, when did @ close its round, when did @ last get money]
    is: [closed/close their last round ~, were last funded ~]
    more: ["raised/raise more recently than #"]
    less: ["were last funded earlier than #"]
    most: [most recently funded]
    least: [=have gone longest without raising]
  lead:
    headings: [Lead Investor, Lead, led_by, leadVC]
    values: [Northstar Ventures, Redwood Capital, Blue Fjord, First Spark, Atlas Partners, Kite Fund, Granite Hill, Openfield VC]
    called: [lead investor, lead, lead VC]
    ask: [who led the round for @, which fund set the terms for @, who wrote the main cheque for @]
    is: ["had/have their round led by #", "have # as lead"]
    is_not: [have no lead investor]
  angels:
    headings: [Co-Investors, other_investors, Syndicate, Participants]
    values: [Angel Guild, Campus Fund, Harbor Angels, Moonrise, Pioneer Syndicate, Tandem Seed, Evergreen Family Office]
    many: true
    called: [co-investors, syndicate, other investors]
    ask: [who else put money into @, who joined the round for @, who followed the lead into @]
    is: ["have # as a co-investor", "count # in their syndicate"]
  team:
    headings: [Employees, Team Size, headcount, FTE]
    values: number 2 900
    called: [team size, headcount, number of employees]
    ask: [how many people work at @, how big is the team at @, how many has @ hired]
    is: [employ ~ people, have a team of ~]
    more: ["have a bigger team than #"]
    less: ["are leaner than #"]
    most: [=have the biggest team]
    least: [leanest, =employ the fewest people]
    total: [how many jobs have * created]
  profitable:
    headings: [Profitable, is_profitable, "Break-even?", cashPositive]
    values: flag
    called: [profitability, break-even status]
    ask: [where is @ on profitability, what's the break-even status of @, what do we have on whether @ makes money]
    is: [are profitable, make money, have broken even]
    is_not: [are losing money, are unprofitable]
    before: [profitable]
absent:
  - what was @ valued at in the round before
  - when did @ raise its first money
  - who is the CTO of @
  - how much is @ looking to raise next
  - what stake does the lead investor hold in @
  - how many engineers does @ have
  - what's the burn rate at @
  - how many customers does @ have
  - which accelerator did @ go through
  - who has the most patents
  - what is the ARR of @
  - what's the URL for @
questions:
  - "who led {name}'s round | list lead"
  - "meeting {founder} for coffee, what's their company called | list name"
  - "{name} post-money | list valuation"
  - "how much was the {stage} that {lead} led in {city} | list round"
  - "total funding to date for {name}, pls | list raised"
  - "founder of the {field} company from {city}? name escapes me | list founder"
  - "besides the lead, who's on the cap table at {name} | list angels"
  - "when was the {name} raise announced | list closed"
  - "what series is {founder}'s startup up to | list stage"
  - "deals led by {lead} | list name"
  - "which funds lead {stage: seed} rounds in {field} | list lead"
  - "For the newsletter: everybody who announced funding in {closed month} | list name"
  - "{city} founders I could invite | list founder"
  - "where does {angels} show up as co-investor | list name"
  - "{field} or {or field} startups that actually {profitable yes: make money} | list name"
  - "how crowded is {field}, how many companies | count"
  - "how many {stage: Series A} rounds closed in {closed year} | count"
  - "{founded} vintage, count | count"
  - "how many bets has {lead} led in {field} | count"
  - "how many {city} startups have {profitable yes: broken even} | count"
  - "deal count where {lead} led and {angels} joined | count"
  - "number of ventures with a disclosed {valuation filled: valuation} | count"
  - "{city} {field} {stage} how many | count"
  - "who's valued at ${valuation >=}M and above | list name"
  - "teams smaller than {team <} that have raised over {raised >}m overall | list name"
  - "how many latest rounds fell in the {round >=}-{round <=} million range | count"
  - "might be running dry: no raise since before {closed < month} | list name"
  - "founders who set up shop after {founded >} | list founder"
  - "{stage} companies that are still not {profitable no: profitable} | list name"
  - "how many rounds had no {lead empty: lead investor} | count"
  - "take {field !=: AI} out and how much total funding is left | sum raised"
  - "{field} plays based anywhere except {city !=} | list name"
  - "who has no {valuation empty: valuation} on record | list name"
  - "most active lead investor in {closed year} | top lead by count"
  - "which vertical has soaked up the most capital to date | top field by sum raised"
  - "rank the {top} most highly valued | top name by valuation"
  - "who founded the best-funded {field} startup | top founder by raised"
  - "where are valuations lowest on average, by city | bottom city by average valuation"
  - "freshest deal in the sheet is which company | top name by closed"
  - "median {stage} round size | median round"
  - "how many people do the {city} startups employ between them | sum team"
  - "mean valuation at {stage} in {field} | average valuation"
  - "how many different funds have led a deal in {city} | distinct lead"
  - "record size for a last round led by {lead} | max round"
  - "has {lead} led anything in {field} | yesno"
  - "{name} is {profitable yes: profitable}, right? | yesno"
  - "did anybody from {city} close a round in {closed month} | yesno"
  - "what percentage of these are at {stage} | share"
  - "how much more has {name} raised in total than {or name} | difference raised"
  - "how many {field} startups have a female founder | missing"
