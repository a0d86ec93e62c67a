tables: [stock_prices_daily, all_stocks_5yr, eod_quotes, big_tech_stock_prices, Price history, OHLCV]
rows: [trading day/trading days, session/sessions, day/days, daily quote/daily quotes, price record/price records]
events: true
columns:
  date:
    headings: [Date, trade_date, timestamp, tradingDay, DLYCALDT]
    values: date 2015 2025
    called: [date, trading date, session date]
    ask: [when was @, what day was @, which date does @ fall on, when did @ take place]
    is: [were ~, fell/fall ~, took/take place ~]
    more: ["came/come later than #"]
    less: ["came/come earlier than #"]
    most: [latest, most recent]
    least: [earliest, oldest]
  company:
    headings: [Company, Security, company_name, issuerName, COMNAM]
    values: [Apple, Microsoft, Amazon, Tesla, Nvidia, Netflix, Boeing, Pfizer, Walmart, Coca-Cola=Coke, Exxon Mobil=Exxon, JPMorgan Chase=JPMorgan, Disney, Nike, Intel, Ford]
    called: [company, stock, firm, security]
    ask: [which firm is @ for, whose shares is @ about, what business does @ cover, which stock does @ belong to]
    is: ["are for #", "are about # shares", "belong to #"]
    before: true
  ticker:
    headings: [Ticker, stock_symbol, Symbol, TIC]
    values: code ABCD
    called: [ticker, symbol, stock code]
    ask: [which letters is @ quoted under, what does the stock in @ trade as, what code is on @, what is the short name on @]
    is: ["are quoted under #", "carry the symbol #", "are for the code #"]
    before: true
    belongs: company
  exchange:
    headings: [Exchange, listing_mkt, Venue, primaryExch]
    values: [NYSE=New York Stock Exchange, NASDAQ, LSE=London Stock Exchange, Euronext, TSX, Xetra]
    called: [exchange, market, venue, bourse]
    ask: [where was @ traded, which market is @ from, where is the stock in @ listed, what bourse reported @]
    is: ["were traded on #", "come from #", "are for shares listed on #"]
    before: true
    belongs: company
  sector:
    headings: [Sector, gics_sector, Industry, sectorName]
    values: [Technology=tech, Energy, Health Care=healthcare, Financials=finance, Industrials, Consumer Staples, Utilities, Media]
    called: [sector, industry, line of business]
    ask: [what business is the firm in @ in, which part of the economy is @ about, what field does the company in @ work in, what kind of company is @ for]
    is: ["are for # companies", "cover # stocks", "fall under #"]
    before: true
    belongs: company
  open:
    headings: [Open, open_price, Opening, px.open, OPENPRC]
    values: number 12.00 480.00 $
    called: [open, opening price, starting price, first price]
    ask: [where did @ start, what was the first trade of @, at what price did @ begin, what did the shares cost first thing on @]
    is: [opened/open at ~, started/start at ~, began/begin trading at ~]
    more: ["started/start higher than #"]
    less: ["opened/open lower than #"]
    most: [=started/start highest]
    least: [=opened/open lowest]
  high:
    headings: [High, day_high, Max Price, px.high, ASKHI]
    values: number 14.00 500.00 $
    called: [high, peak, intraday high, top price]
    ask: [where did @ peak, how far up did the price get on @, what did @ top out at, what was the best price reached during @]
    is: [peaked/peak at ~, topped/top out at ~, had/have a peak of ~]
    more: ["peaked/peak higher than #"]
    less: ["topped/top out lower than #"]
    most: [=peaked/peak highest]
    least: [=had/have the weakest peak]
  low:
    headings: [Low, day_low, Min Price, px.low, BIDLO]
    values: number 10.00 460.00 $
    called: [low, trough, intraday low, bottom price]
    ask: [where did @ bottom out, how far down did the price go on @, what did the shares dip to during @, what was the floor on @]
    is: [bottomed/bottom out at ~, dipped/dip to ~, had/have a trough of ~]
    more: ["bottomed/bottom out higher than #"]
    less: ["dipped/dip lower than #"]
    most: [=had/have the highest trough]
    least: [=dipped/dip lowest]
  close:
    headings: [Close, close_price, Last, Close/Last, px.close]
    values: number 12.00 480.00 $
    called: [close, closing price, final price, end-of-day price]
    ask: [where did @ finish, what did @ end at, what was the final trade of @, what were the shares worth at the end of @]
    is: [closed/close at ~, finished/finish at ~, ended/end at ~]
    more: ["finished/finish higher than #"]
    less: ["ended/end lower than #"]
    most: [=finished/finish highest]
    least: [=ended/end lowest]
  change:
    headings: [Change %, pct_change, dailyReturn, "% Chg", RET]
    values: number -9.00 9.00 %
    called: [change, daily return, percentage move, move]
    ask: [how much did the price move on @, how did the stock do on @, by what percentage did @ move, how far up or down was @]
    is: [moved/move ~ percent, returned/return ~ percent, changed/change by ~ percent]
    more: ["did/do better than #"]
    less: ["did/do worse than #"]
    most: [best performing, =gained/gain the most]
    least: [worst performing, =fell/fall the most]
  volume:
    headings: [Volume, shares_traded, Vol., totalTradedQty, No. of Shares]
    values: number 90000 120000000
    called: [volume, shares traded, trading volume]
    ask: [how many shares changed hands on @, how much stock was bought and sold on @, how busy was @, how heavy was trading on @]
    is: [saw/see ~ shares change hands, had/have ~ shares bought and sold, moved/move ~ shares]
    more: ["were busier than #"]
    less: ["were quieter than #"]
    most: [busiest, most heavily traded]
    least: [quietest, =saw/see the fewest shares change hands]
    total: [how many shares changed hands over *, how much stock was bought and sold across *]
  turnover:
    headings: [Turnover, value_traded, Dollar Volume, tradedValueUSD]
    values: number 2000000 9000000000 $
    called: [turnover, value traded, dollar volume]
    ask: [how much money changed hands on @, what was all the dealing on @ worth, how many dollars were traded on @, how much cash went through on @]
    is: [saw/see ~ of money change hands, had/have dealings worth ~, turned/turn over ~]
    more: ["saw/see more money change hands than #"]
    less: ["turned/turn over less than #"]
    most: [=saw/see the most money change hands]
    least: [=turned/turn over the least]
    total: [how much money changed hands over *, what was the dealing on * worth]
  dividend:
    headings: [Dividends, dividend_amount, Div/Share, divCash]
    values: number 0.05 2.50 $
    called: [dividend, payout, distribution]
    ask: [what was paid out per share on @, what did shareholders get on @, how big was the payout on @, how much cash went to holders per share on @]
    is: [paid/pay out ~ a share, gave/give holders ~ per share, came/come with a payout of ~]
    is_not: [have no dividend, have no payout]
    more: ["paid/pay out more than #"]
    less: ["paid/pay out less than #"]
    most: [=paid/pay out the most]
    least: [=had/have the smallest payout]
    total: [how much was paid out per share over *]
  halted:
    headings: [Halted, trading_halt, "Suspended?", HALT_FLG]
    values: flag
    called: [halt flag, suspension, halt status]
    ask: [was trading stopped on @, was @ suspended, was there a halt on @, was dealing paused during @]
    is: [were halted, had/have trading suspended, saw/see dealing paused]
    is_not: [were uninterrupted]
    before: [halted, suspended]
absent:
  - what was the after-hours price on @
  - what was the adjusted close on @
  - at what time of day did @ peak
  - how many separate trades were made on @
  - what was the bid-ask spread on @
  - what was the market cap on @
  - who was the biggest buyer on @
  - what was the P/E ratio on @
  - which company has the most employees
  - what's the average analyst target
questions:
  - "{ticker} close {date day} | list close"
  - "where did {company} start the day on {date day}? | list open"
  - "how many {company} shares changed hands on {date day} | list volume"
  - "what did {ticker} peak at on {date day} (intraday I mean) | list high"
  - "On {date day}, how far down did {company} dip? | list low"
  - "symbol for {company} | list ticker"
  - "what market does {company} trade on | list exchange"
  - "how did {company} do on {date day}, in percent | list change"
  - "on which days was {company} {halted yes: suspended} | list date"
  - "which {sector: tech} firms are in here | list company"
  - "dates where {ticker} has a {dividend filled: dividend} listed | list date"
  - "I'm making a chart, give me {company}'s closing prices for {date month} | list close"
  - "tickers on {exchange} or {or exchange} | list ticker"
  - "who was {halted yes: halted} in {date year}? company names | list company"
  - "how many days of data do we have for {company} | count"
  - "sessions in {date month}, count | count"
  - "how many {halted yes: trading halts} on {exchange} | count"
  - "number of {sector} quotes dated {date day} | count"
  - "how many times did {company} finish above ${close >}? | count"
  - "{ticker}, {date year}, how many rows | count"
  - "how often were more than {volume >} shares traded | count"
  - "count the days since {date >= month} that {company} opened under {open <} | count"
  - "when did {company} end between {close >=} and {close <=} | list date"
  - "which stocks dipped below ${low <} in {date year} | list company"
  - "days with a change of {change >=}% or higher | list date"
  - "peak over {high >} and turnover above {turnover >}: which tickers | list ticker"
  - "dates with the {volume empty: volume} missing | list date"
  - "how many {company} sessions had no {dividend empty: payout} | count"
  - "average close for {ticker} on days it wasn't {halted no: halted} | average close"
  - "companies not listed on {exchange !=} | list company"
  - "leaving {company !=} aside, which stock had the single busiest day | top company by volume"
  - "what's the highest {company} ever closed | max close"
  - "when did {company} close highest? | top date by close"
  - "{top} worst days for {ticker} by percent move | bottom date by change"
  - "latest closing price of {company} | top close by date"
  - "lowest intraday price {company} hit in {date year} | min low"
  - "which industry had the most money traded in total | top sector by sum turnover"
  - "total shares traded in {company} over {date month} | sum volume"
  - "what did {ticker} open at on average in {date year}? | average open"
  - "how many companies does this cover | distinct company"
  - "avg daily volume per exchange | each exchange by average volume"
  - "did {company} ever finish below {close <} dollars | yesno"
  - "was {ticker} {halted yes: halted} on {date day}? | yesno"
  - "is there anything for {company} in {date month} | yesno"
  - "why did {company} drop on {date day} | cannot"
