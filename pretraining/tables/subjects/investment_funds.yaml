tables: [investment_funds, MutualFunds, etf_screener, Fund range, fund_factsheets, FUNDLIST]
rows: [fund/funds, investment fund/investment funds, portfolio/portfolios, scheme/schemes, product/products]
columns:
  name:
    headings: [Fund Name, fund_long_name, Scheme, fundName, FUND]
    values: [Horizon Growth, Beacon Income, Summit Value, Meridian Opportunities, Oakwood Balanced, Atlas Select, Harbour Dividend, Pioneer Discovery, Granite Core, Evergreen Leaders, Northstar Alpha, Keystone Reserve, Lighthouse Total Return, Redwood Recovery, Compass Moderate, Sterling Cautious, Falcon Momentum, Bluewater Strategic, Aurora Innovation, Cedar Quality, Anchor Stable, Juniper Focus, Orion Dynamic, Maple Heritage, Crescent Enhanced, Trident Special Situations, Willow Defensive, Phoenix Contrarian]
    called: [name, fund name, title]
  ticker:
    headings: [Ticker, fund_symbol, Symbol, fundCode]
    values: code ABCDE
    called: [ticker, symbol, code]
    ask: [what does @ trade as, what do I type in to buy @, which letters stand for @, what is @ quoted under]
    is: ["trade as #", "are quoted under #", "go by the symbol #"]
  house:
    headings: [Fund Family, amc_name, Provider, Issuer, mgmtCompany]
    values: [Vanguard, Fidelity, BlackRock, Schroders, Invesco, Amundi, PIMCO, Franklin Templeton, State Street, Robeco, Nordea]
    called: [provider, fund house, issuer, fund family, firm]
    ask: [which firm offers @, which company is behind @, who issues @, whose range is @ part of]
    is: ["are offered by #", "come from #", "are issued by #"]
    before: true
  base:
    headings: [Provider HQ, issuer_country, amcCountry, Country of management company]
    values: country
    called: [provider country, home country of the firm, issuer country]
    ask: [where is the firm behind @ based, which country is the issuer of @ from, where does the provider of @ have its head office, what country is home to the company offering @]
    is: ["come from a firm based in #", "have an issuer in #", "are offered by a company from #"]
    belongs: house
  manager:
    headings: [Fund Manager, manager_name, PM, leadManager]
    values: person
    called: [manager, portfolio manager, stock picker]
    ask: [who runs @, who is in charge of @, who picks the holdings for @, who looks after @]
    is: ["are run by #", "are looked after by #", "have # in charge"]
    is_not: [have no named manager]
  type:
    headings: [Fund Type, legal_structure, Vehicle, quoteType]
    values: [ETF=exchange-traded fund, Mutual Fund, Investment Trust=trust, Hedge Fund, REIT, Unit Trust]
    called: [type, structure, vehicle, legal form]
    ask: [what kind of vehicle is @, how is @ set up, what legal form does @ take, how is @ structured]
    is: ["are set up as a #", "are structured as a #", "take the form of a #"]
    before: true
  invests:
    headings: [Asset Class, fund_category, assetClass, Invests In, CLASS]
    values: [Equity=stocks=shares, Fixed Income=bonds=bond, Property=real estate, Commodities=commodity, Money Market=cash, Multi-Asset=mixed assets, Infrastructure]
    called: [asset class, category, kind of holdings]
    ask: [what does @ buy, what does @ hold, where does @ put the money, what is @ invested in]
    is: ["invest in #", "hold #", "put their money in #"]
    before: true
  assets:
    headings: [AUM, total_net_assets, Fund Size, netAssets, Assets under management (USD)]
    values: number 8000000 60000000000 $
    called: [size, assets, AUM, money under management]
    ask: [how big is @, how much money is in @, how much does @ manage, how large is @]
    is: [manage ~, have ~ in them, are ~ in size]
    more: ["are bigger than #"]
    less: ["are smaller than #"]
    most: [biggest, largest, =manage the most money]
    least: [smallest, tiniest]
    total: [how much money is in *, how much do * manage between them]
  fee:
    headings: [Expense Ratio, ongoing_charge_pct, TER, OCF (%), annualFee]
    values: number 0.03 2.40 %
    called: [expense ratio, fee, ongoing charge, annual cost]
    ask: [what does @ charge, how much does it cost to hold @, how pricey is @ to own, what cut does @ take each year]
    is: [charge ~ percent, cost ~ percent a year to hold, take a cut of ~ percent]
    more: ["charge more than #"]
    less: ["are cheaper to hold than #"]
    most: [most expensive, =charge the most]
    least: [cheapest, lowest cost, =charge the least]
  minimum:
    headings: [Min Investment, initial_investment, minLumpsum, Minimum to open]
    values: number 100 50000 $
    called: [minimum investment, entry amount, buy-in]
    ask: [how much do I need to get into @, what is the least I can put in @, what does it take to start with @, how much must I invest in @]
    is: [need ~ to get in, require ~ up front, take ~ to start]
    is_not: [have no minimum]
    more: ["need more to get in than #"]
    less: ["take less to start than #"]
    most: [=need the most to get in]
    least: [=take the least to start]
  oneyear:
    headings: [1Y Return, returns_1yr, Return 12m (%), perf1Y]
    values: number -18.0 42.0 %
    called: [one-year return, twelve-month performance, one-year gain]
    ask: [how did @ do over one year, what did @ make in twelve months, how much did @ gain over a year, how has @ performed in the short run]
    is: [gained/gain ~ percent over a year, made/make ~ percent in twelve months, returned/return ~ percent over one year]
    more: ["did/do better over one year than #"]
    less: ["did/do worse over twelve months than #"]
    most: [=did/do best over one year, =gained/gain the most in twelve months]
    least: [=did/do worst over one year]
  fiveyear:
    headings: [5Y Return, returns_5yr, Return 5 yrs (%), perf5Y]
    values: number -12.0 130.0 %
    called: [five-year return, long-term performance, five-year gain]
    ask: [how did @ do over five years, what did @ make in the long run, how much did @ gain over five years, how has @ performed long term]
    is: [gained/gain ~ percent over five years, made/make ~ percent in the long run, returned/return ~ percent long term]
    is_not: [have no five-year record]
    more: ["did/do better over five years than #"]
    less: ["did/do worse in the long run than #"]
    most: [=did/do best over five years, =gained/gain the most in the long run]
    least: [=did/do worst over five years]
  stars:
    headings: [Morningstar Rating, rating, Stars, starRating]
    values: number 1 5
    called: [rating, stars, star rating]
    ask: [how many stars does @ get, how well is @ rated, what do the analysts give @, how highly is @ regarded]
    is: [have ~ stars, are rated ~, get ~ stars from analysts]
    is_not: [are unrated]
    more: ["are better rated than #"]
    less: ["have fewer stars than #"]
    most: [best rated, top rated]
    least: [worst rated]
  launched:
    headings: [Inception Date, launch_date, inceptionDt, Started]
    values: date 1985 2023
    called: [inception date, launch date, start date]
    ask: [when did @ start, when was @ set up, when did @ come out, since when has @ been around]
    is: [started/start ~, were set up ~, came/come out ~, were launched ~]
    more: ["are newer than #"]
    less: ["are older than #"]
    most: [newest, youngest]
    least: [oldest, longest running]
  wound:
    headings: [Liquidation Date, wound_up_on, closureDt, Terminated]
    values: date 2015 2025
    called: [liquidation date, closure date, end date]
    ask: [when did @ shut down, when was @ wound up, when did @ fold, when did @ stop operating]
    is: [shut/shut down ~, were wound up ~, folded/fold ~]
    is_not: [are still running, are still going]
    more: ["shut/shut down later than #"]
    less: ["folded/fold earlier than #"]
    most: [=shut/shut down most recently]
    least: [=folded/fold first]
  index:
    headings: [Index Fund, is_passive, "Tracker?", indexFlag]
    values: flag
    called: [index status, passive flag, tracker flag]
    ask: [does @ track an index, is @ passive, is @ a tracker, does @ just follow the market]
    is: [track an index, are passive, are trackers]
    is_not: [are actively managed]
    before: [passive, index, tracker]
absent:
  - what is the ten-year return of @
  - what exit fee does @ have
  - which index does @ follow
  - when did the manager of @ take over
  - what is the most I can invest in @
  - what is the dividend yield of @
  - what is the top holding of @
  - how many investors does @ have
  - which fund is the most volatile
  - what's the average Sharpe ratio
questions:
  - "{name} ticker | list ticker"
  - "what do they charge a year for {name}? | list fee"
  - "who's running {ticker} | list manager"
  - "Client has a small pot, how much do you need to get into {name} | list minimum"
  - "how has {name} done over five years | list fiveyear"
  - "how many stars for {name} | list stars"
  - "when did {name} fold | list wound"
  - "where's {house} based | list base"
  - "which {type: ETFs} does {house} offer | list name"
  - "{index yes: trackers} that hold {invests: bonds} | list name"
  - "what does {manager} run? | list name"
  - "symbols for everything launched in {launched year} | list ticker"
  - "Give me the firms with a {invests} or {or invests} fund | list house"
  - "which portfolios have a {wound filled: closure date} on record | list name"
  - "how many {type: hedge funds} | count"
  - "how many schemes invest in {invests}? | count"
  - "count of {index no: actively managed} {house} products | count"
  - "how many got shut down in {wound year} | count"
  - "{stars}-star funds: how many | count"
  - "number of {type: trusts} whose provider is from {base} | count"
  - "quick one, how many does {manager} look after at {house} | count"
  - "what proportion are {index yes: passive} | share"
  - "{invests: equity} funds charging under {fee <}% | list name"
  - "which gained between {oneyear >=} and {oneyear <=} percent over twelve months | list name"
  - "how many manage more than ${assets >} | count"
  - "at least {stars >=} stars, started before {launched < year}, buy-in no more than {minimum <=}. what fits? | list name"
  - "funds with no {stars empty: rating} listed | list name"
  - "which {house} ones don't {index no: track an index} | list name"
  - "how many aren't {type !=: ETFs} | count"
  - "biggest fund that isn't from {house !=} | top name by assets"
  - "how many lack a {fiveyear empty: five-year return} in the file | count"
  - "cheapest {index yes: tracker} | bottom name by fee"
  - "what is the lowest fee on a {invests: property} fund | min fee"
  - "{top} best performers over one year | top name by oneyear"
  - "which house looks after the most money in all? | top house by sum assets"
  - "{name} vs {or name}, which did better long term | top name by fiveyear"
  - "who manages the oldest fund | bottom manager by launched"
  - "how much money sits in {invests: bond} funds altogether | sum assets"
  - "average charge at {house} | average fee"
  - "how many providers sell {type: REITs} | distinct house"
  - "mean one-year return for each asset class | each invests by average oneyear"
  - "is {name} {index yes: passive}? | yesno"
  - "does {house} have anything in {invests} | yesno"
  - "is the buy-in for {name} ${minimum <=} or less | yesno"
  - "why did {name} do so badly | cannot"
