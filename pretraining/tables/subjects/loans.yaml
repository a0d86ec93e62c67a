tables: [loans, loan book, lending_portfolio, loan tape, credit union loans]
rows: [loan/loans, facility/facilities, account/accounts]
columns:
  id:
    headings: [Loan ID, Loan No, acct_num, loanNumber, LN_NBR]
    values: code LN999999
    called: [loan number, loan id, account number]
    is: ["are booked as #", "have the number #"]
  borrower:
    headings: [Borrower, Member, borrower_name, Obligor, CUST_NM]
    values: person
    called: [borrower, member, debtor]
    ask: [who took out @, who owes us on @, whose loan is @]
    is: ["were taken out by #", "are owed by #", "went/go to #"]
    twin: guarantor
    either: ["have # as borrower or guarantor", "have # on the paperwork"]
  guarantor:
    headings: [Guarantor, Co-signer, cosigner_name, GUAR]
    values: person
    called: [guarantor, co-signer]
    ask: [who stands behind @, who vouched for @, who pays @ if the borrower can't]
    is: ["are guaranteed by #", "were co-signed by #"]
    is_not: [have no guarantor, lack a co-signer]
    twin: borrower
  purpose:
    headings: [Purpose, Loan Type, loan_purpose, Product]
    values: [Car=auto=vehicle, Home Improvement=renovation, Debt Consolidation, Education=student, Small Business, Wedding, Medical, Mortgage]
    called: [purpose, loan type, product]
    ask: [what was @ for, what did they need @ for, what does @ finance]
    is: ["are # loans", "were taken for # purposes"]
    before: true
  branch:
    headings: [Branch, Office, orig_branch, BR_NAME]
    values: city
    called: [branch, office]
    ask: [where was @ arranged, which of our offices wrote @, where was @ signed]
    is: ["were arranged in #", "were written by the # branch"]
    before: true
  principal:
    headings: [Loan Amount, Principal, orig_amt, Amount Borrowed ($), funded_amnt]
    values: number 1000 350000 $
    called: [loan amount, principal, original amount]
    ask: [how much was borrowed on @, what did we lend on @, how big was @ to begin with]
    is: [were for ~, started/start at ~]
    more: ["were bigger than #"]
    less: ["were for less than #"]
    most: [biggest, largest]
    least: [smallest]
    total: [how much did we lend on *, how much was advanced through *]
  balance:
    headings: [Balance, Outstanding, curr_bal, UPB, remainingBalance]
    values: number 0 300000 $
    called: [balance, outstanding balance, amount owing]
    ask: [how much is left on @, what would it take to clear @, what is still owed on @]
    is: [have ~ left to repay, have ~ outstanding]
    more: ["have more left to repay than #"]
    less: ["have a lower balance than #"]
    most: [=have the most outstanding]
    least: [=have the least left to repay]
    total: [how much is still owed on *, what is our exposure to *]
  rate:
    headings: [Interest Rate, APR, int_rate, Rate %]
    values: number 2.5 24.9 %
    called: [interest rate, APR, rate]
    ask: [what do we charge on @, how much interest does @ carry, what is @ priced at]
    is: [charge ~, carry interest of ~, are priced at ~]
    more: ["charge more interest than #"]
    less: ["have a better rate than #"]
    most: [highest rate, =charge the most interest]
    least: [lowest rate, =charge the least interest]
  term:
    headings: [Term (months), term, Tenor, TERM_MO]
    values: number 6 360
    called: [term, tenor, length]
    ask: [how long does @ run, over how many months is @ spread, how long do they have to repay @]
    is: [run for ~ months, are spread over ~ months]
    more: ["run longer than #"]
    less: ["are shorter than #"]
    most: [longest]
    least: [shortest]
  payment:
    headings: [Monthly Payment, Installment, EMI, pmt_amt]
    values: number 40.00 2900.00 $
    called: [monthly payment, installment, repayment]
    ask: [what is due each month on @, how much does @ cost a month, what do they pay monthly on @]
    is: [cost ~ a month, have installments of ~]
    more: ["cost more each month than #"]
    less: ["have smaller installments than #"]
    most: [=cost the most per month]
    least: [=have the smallest installment]
    total: [how much comes in each month from *]
  issued:
    headings: [Issued, Origination Date, issue_d, Disbursed, OPEN_DT]
    values: date 2015 2025
    called: [issue date, origination date, disbursement date]
    ask: [when was @ taken out, when did we pay out @, when did @ start]
    is: [were taken out ~, were disbursed ~, originated/originate ~]
    more: ["are newer than #"]
    less: ["were taken out earlier than #"]
    most: [newest, most recent]
    least: [oldest]
  late:
    headings: [Days Past Due, DPD, days_late, Arrears Days]
    values: number 0 180
    called: [days past due, DPD, days in arrears]
    ask: [how far behind is @, how overdue is @, by how many days is @ late]
    is: [are ~ days behind, are ~ days overdue]
    more: ["are further behind than #"]
    less: ["are less overdue than #"]
    most: [most overdue, =are furthest behind]
    least: [least overdue]
  score:
    headings: [Credit Score, FICO, credit_score, CR_SCR]
    values: number 520 840
    called: [credit score, FICO]
    ask: [how creditworthy is the borrower on @, how good is the credit behind @, what did the bureau give the holder of @]
    is: [have a credit score of ~, went/go to people scoring ~]
    more: ["have better credit behind them than #"]
    less: ["have a weaker score than #"]
    most: [=have the best credit score]
    least: [=have the worst credit score]
    belongs: borrower
  status:
    headings: [Status, loan_status, Standing, ACCT_STS]
    values: [Current=in good standing, Delinquent, Paid Off=fully repaid, Defaulted=in default, Restructured, Charged Off=written off]
    called: [status, standing]
    ask: [what shape is @ in, how is @ performing, how is @ classified]
    is: ["are #", "are classified as #"]
    before: true
  secured:
    headings: [Secured, has_collateral, "Collateral?", SEC_IND]
    values: flag
    called: [security status, collateral flag]
    ask: [what's the collateral position on @, how is @ marked for security, what does the secured column show for @]
    is: [are secured, are backed by collateral]
    is_not: [are unsecured]
    before: [secured, collateralised]
absent:
  - how much did the borrower originally apply for on @
  - what is the collateral on @ worth
  - what's the guarantor's credit score on @
  - when was the last payment on @ made
  - what was the introductory rate on @
  - how much interest has been paid on @ so far
  - what does the borrower on @ earn
  - which loan officer approved @
  - what arrangement fee did we charge for @
  - is the rate on @ fixed or variable
  - what's the average age of our borrowers
  - how do I phone the borrower on @
questions:
  - "{borrower} wants a payoff figure, what's the balance | list balance"
  - "apr on {id} | list rate"
  - "who co-signed {borrower}'s {purpose} loan | list guarantor"
  - "what does {borrower} pay us each month | list payment"
  - "{id}: how many days behind | list late"
  - "over how many months did {borrower} take the loan from {issued year} | list term"
  - "whose name is on {id} as the borrower | list borrower"
  - "original amount of the {status: restructured} loan at {branch} | list principal"
  - "could you look up the FICO for {borrower} | list score"
  - "collections list: borrowers who are {status: delinquent} at {branch} | list borrower"
  - "loans where {borrower either} appears as borrower or as co-signer | list id"
  - "what have people in {branch} been borrowing for | list purpose"
  - "guarantors on anything {status: in default} or {or status: written off} | list guarantor"
  - "who got a {purpose: mortgage} in {issued month} | list borrower"
  - "rates on our {secured yes: secured} {purpose} loans | list rate"
  - "how many loans did {branch} write in {issued year} | count"
  - "how many are {status: fully repaid} now | count"
  - "{term}-month {purpose} loans, how many on the books | count"
  - "{guarantor} is guaranteeing how many | count"
  - "number of facilities {secured yes: backed by collateral} | count"
  - "of the {issued year} originations how many have {status: defaulted} | count"
  - "how many {purpose: student} loans come with a {guarantor filled: co-signer} | count"
  - "how many accounts does {borrower} have with us | count"
  - "who is more than {late >} days late | list borrower"
  - "subprime exposure: total balance where score < {score <} | sum balance"
  - "refi prospects, paying {rate >=}% or higher with over ${balance >} left | list borrower"
  - "how many in the {late >=}-{late <=} dpd bucket | count"
  - "loan numbers disbursed up to and including {issued <= month} | list id"
  - "how much is outstanding on loans that aren't {secured no: secured} | sum balance"
  - "borrowed above {principal >} with no {guarantor empty: guarantor}, who | list borrower"
  - "how many at {branch} are in any status except {status !=: current} | count"
  - "mean rate, {purpose !=: mortgages} excluded | average rate"
  - "{status: delinquent} accounts from branches other than {branch !=} | list id"
  - "who's furthest behind on payments | top borrower by late"
  - "branch with the most {status: defaulted} loans | top branch by count"
  - "what type of loan is cheapest on average, by APR | bottom purpose by average rate"
  - "concentration check, {top} borrowers by total outstanding | top borrower by sum balance"
  - "what was our largest ever loan for | top purpose by principal"
  - "{id} or {or id}, which has the lower installment | bottom id by payment"
  - "how much did we lend out in {issued month} | sum principal"
  - "monthly repayments we should collect from {status: current} accounts | sum payment"
  - "how low a credit score have we accepted for a {purpose} loan | min score"
  - "median tenor at {branch} | median term"
  - "how many individual people have borrowed from {branch} | distinct borrower"
  - "is {borrower} over {late >} days overdue on anything | yesno"
  - "{id} {secured yes: secured} or am I misremembering | yesno"
  - "have we ever lent more than ${principal >} for a {purpose: wedding} | yesno"
  - "what % of loans by number are {late >=}+ days past due | share"
  - "how many points apart are the rates on {id} and {or id} | difference rate"
  - "what would {borrower} pay monthly at 5% over 48 months | cannot"
