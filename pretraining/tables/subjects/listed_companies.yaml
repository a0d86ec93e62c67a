tables: [listed_companies, stocks, index constituents, equity screener, watchlist]
rows: [company/companies, stock/stocks, firm/firms]
columns:
  name:
    headings: [Company, Name, Security, issuer_name, longName]
    values: company
    called: [name, company name, issuer]
    is: ["are called #", "go by #"]
  ticker:
    headings: [Ticker, Symbol, ticker_sym, RIC, Code]
    values: code AAAA
    called: [ticker, symbol, stock code]
    ask: [what does @ trade under, what do I type into my broker for @, which letters stand for @]
    is: ["trade under #", "have the symbol #"]
  exchange:
    headings: [Exchange, Market, listed_on, EXCH]
    values: [NYSE=New York Stock Exchange, Nasdaq, LSE=London Stock Exchange, Euronext, TSX, ASX, Xetra]
    called: [exchange, market, listing venue]
    ask: [where is @ listed, where does @ trade, on which bourse can I buy @]
    is: ["are listed on #", "trade on #", "are quoted on #"]
    before: true
  sector:
    headings: [Sector, GICS Sector, industry_group, sectorName]
    values: [Technology=tech, Energy, Health Care=healthcare, Financials=finance, Utilities, Consumer Staples, Industrials, Real Estate=property, Materials]
    called: [sector, industry]
    ask: [what line of business is @ in, what kind of company is @, which part of the economy is @ in]
    is: ["are in #", "belong to the # sector", "operate in #"]
    before: true
  hq:
    headings: [Headquarters, HQ, hq_city, Head Office]
    values: city
    called: [headquarters, head office, HQ]
    ask: [where is @ based, which city is home to @, where is @ run from]
    is: ["are headquartered in #", "are based in #", "are run from #"]
  ceo:
    headings: [CEO, Chief Executive, ceo_name, Top Exec]
    values: person
    called: [CEO, chief executive, boss]
    ask: [who runs @, who is in charge at @, who leads @]
    is: ["are run by #", "are led by #"]
  price:
    headings: [Price, Share Price, last_close, PX_LAST, Last ($)]
    values: number 1.20 880.00 $
    called: [share price, price, last close]
    ask: [what is @ trading at, how much is a share of @, where did @ close]
    is: [trade at ~, closed/close at ~, cost ~ a share]
    more: ["trade higher than #"]
    less: ["cost less per share than #"]
    most: [highest priced, =have the dearest shares]
    least: [lowest priced, =cost the least per share]
  cap:
    headings: [Market Cap ($bn), mkt_cap_bn, Mkt Cap, marketCapB]
    values: number 0.3 950.0
    called: [market cap, market value, capitalisation]
    ask: [what is @ worth, how does the market value @, how big is @ on the stock market]
    is: [are worth ~ billion, are valued at ~ billion, have a market cap of ~]
    more: ["are worth more than #"]
    less: ["are valued lower than #"]
    most: [most valuable, largest]
    least: [least valuable, smallest]
    total: [what are * worth put together, what is the combined value of *]
  revenue:
    headings: [Revenue ($m), Sales, revenue_ttm, Turnover, TOT_REV]
    values: number 40 98000
    called: [revenue, sales, turnover, top line]
    ask: [how much does @ sell, what does @ turn over, how much does @ take in a year]
    is: [turn over ~ million, have sales of ~]
    more: ["sell more than #"]
    less: ["turn over less than #"]
    most: [highest grossing, =sell the most]
    least: [=have the lowest sales]
    total: [how much do * sell between them]
  profit:
    headings: [Net Income ($m), Profit, net_income, Earnings, NI]
    values: number -900 14000
    called: [net income, profit, earnings, bottom line]
    ask: [how much did @ earn, what did @ make after tax, how profitable is @]
    is: [earned/earn ~ million, made/make a profit of ~]
    more: ["are more profitable than #"]
    less: ["earned/earn less than #"]
    most: [most profitable, =earned/earn the most]
    least: [least profitable]
    total: [how much did * earn collectively]
  pe:
    headings: [P/E, PE Ratio, trailingPE, pe_ttm]
    values: number 4.0 85.0
    called: [P/E, PE ratio, earnings multiple]
    ask: [what multiple is @ on, how many times earnings does @ trade at, how richly is @ priced against its profits]
    is: [trade at ~ times earnings, have a P/E of ~]
    is_not: [have no P/E]
    more: ["are on a higher multiple than #"]
    less: ["are cheaper on earnings than #"]
    most: [=have the richest multiple]
    least: [=are cheapest on earnings]
  yield:
    headings: [Dividend Yield, Div %, div_yld, Yield]
    values: number 0.2 9.5 %
    called: [dividend yield, yield]
    ask: [what does @ yield, what income would I get from holding @, how generous is @ to shareholders]
    is: [yield ~, have a dividend yield of ~]
    is_not: [pay no dividend]
    more: ["yield more than #"]
    less: ["yield less than #"]
    most: [highest yielding]
    least: [lowest yielding]
  founded:
    headings: [Founded, Est., year_founded, Incorporated]
    values: year 1850 2015
    called: [founding year, year founded]
    ask: [when was @ set up, how far back does @ go, when did @ start in business]
    is: [were founded ~, were set up ~]
    more: ["are younger than #"]
    less: ["are older than #"]
    most: [youngest]
    least: [oldest]
  ipo:
    headings: [IPO Year, Listed Since, ipo_yr, Floated]
    values: year 1960 2024
    called: [IPO year, listing year, flotation year]
    ask: [when did @ go public, when did @ float, since when has @ been on the market]
    is: [went/go public ~, floated/float ~, had/have their IPO ~]
    more: ["went/go public later than #"]
    less: ["floated/float earlier than #"]
    most: [most recently listed]
    least: [longest listed, =went/go public first]
absent:
  - what was the IPO price of @
  - what's the 52-week high for @
  - who is the CFO of @
  - who founded @
  - what revenue is @ guiding for next year
  - what's the forward P/E on @
  - how much debt does @ carry
  - how many people work for @
  - who audits @
  - when does @ report earnings
  - which stock is the most volatile
  - what is the credit rating of @
questions:
  - "{ticker} price | list price"
  - "what company is {ticker}, never heard of it | list name"
  - "who's at the helm of {name} these days | list ceo"
  - "symbol for that {sector} outfit in {hq} | list ticker"
  - "what year did {name} hit the stock market | list ipo"
  - "quick, top line for {ticker} | list revenue"
  - "what's the company {ceo} runs valued at | list cap"
  - "p/e of the {sector} name that floated in {ipo} | list pe"
  - "if I wanted to buy {name} which exchange would that be | list exchange"
  - "{sector} tickers on {exchange} | list ticker"
  - "which public companies call {hq} home | list name"
  - "IPO class of {ipo} | list name"
  - "I'm writing a piece on {sector} bosses and need their names | list ceo"
  - "symbols that begin with {ticker starts} | list ticker"
  - "sectors represented on {exchange} or {or exchange} | list sector"
  - "how many {sector: tech} stocks are in here | count"
  - "{exchange} listings, how many | count"
  - "how many firms floated on {exchange} in {ipo} | count"
  - "{hq} has how many {sector} headquarters | count"
  - "number of constituents | count"
  - "how many were established in {founded} | count"
  - "count the names reporting a {yield filled: dividend yield} | count"
  - "how many are either {sector} or {or sector} | count"
  - "screen: pe < {pe <}, yield > {yield >}% | list name"
  - "shares I could pick up for under ${price <} | list ticker"
  - "how many mid caps, say ${cap >=}bn to ${cap <=}bn | count"
  - "founded before {founded <} but only public since {ipo >=} | list name"
  - "who cleared {profit >=}m or more in net income | list name"
  - "which {sector} companies don't pay a {yield empty: dividend} | list name"
  - "average multiple ex {sector !=} | average pe"
  - "how many of the {hq} firms list somewhere other than {exchange !=} | count"
  - "tickers where {pe empty: P/E} is n/a | list ticker"
  - "{name !=} aside, who's the most valuable in {sector} | top name by cap"
  - "best {top} dividend payers by yield | top name by yield"
  - "which sector has the largest combined market cap | top sector by sum cap"
  - "who's CEO of the least profitable company | bottom ceo by profit"
  - "city with the most head offices | top hq by count"
  - "{nth} biggest by sales on {exchange} | top name by revenue"
  - "which has been around longer, {name} or {or name} | bottom name by founded"
  - "aggregate earnings of {sector} | sum profit"
  - "median P/E on {exchange} | median pe"
  - "what sort of yield do {sector: utilities} offer, on average | average yield"
  - "how high do share prices go in {sector} | max price"
  - "how many exchanges does this list cover | distinct exchange"
  - "is {name} on {exchange} | yesno"
  - "any {sector} stock yielding above {yield >} percent | yesno"
  - "did {name} go public before {ipo <}? | yesno"
  - "how far apart are {name} and {or name} in market cap | difference cap"
  - "sector by sector, the average P/E | each sector by average pe"
  - "is {ticker} a good buy right now | cannot"
