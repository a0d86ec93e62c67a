tables: [bank_transactions, statement, account activity, export (3), household money, txns]
rows: [transaction/transactions, entry/entries, statement line/statement lines]
events: true
columns:
  date:
    headings: [Date, Transaction Date, txn_dt, Booking Date, bookedAt]
    values: date 2021 2025
    called: [date, transaction date, booking date]
    ask: [when was @ made, what day was @, when did @ happen]
    is: [were made ~, took/take place ~, happened/happen ~]
    more: ["were made later than #"]
    less: ["happened/happen earlier than #"]
    most: [latest, most recent, last]
    least: [first, earliest]
  cleared:
    headings: [Cleared, Value Date, posted_on, VAL_DT]
    values: date 2021 2025
    called: [value date, clearing date, posting date]
    ask: [when did @ clear, when did the bank post @, what day did @ settle]
    is: [cleared/clear ~, were posted ~]
    is_not: [have not cleared, are still pending]
    more: ["cleared/clear later than #"]
    less: ["were posted sooner than #"]
    most: [most recently cleared]
    least: [=cleared/clear first]
  party:
    headings: [Payee, Counterparty, Description, merchant_name, Name]
    values: [Tesco, Shell, Netflix, British Gas, Amazon, Pret A Manger, Thames Water, Boots, City Council, Vodafone, Pure Gym, IKEA, National Rail, Aldi, PayPal, HMRC]
    called: [payee, counterparty, merchant]
    ask: [who was @ with, who was on the other end of @, which business is behind @]
    is: ["were with #", "involve #", "have # on the other side"]
    before: true
  category:
    headings: [Category, spend_cat, Tag, Budget Group]
    values: [Groceries=food shopping, Fuel=petrol, Eating Out=restaurants, Utilities, Rent, Salary=wages, Entertainment, Travel, Health, Refund]
    called: [category, tag, budget group]
    ask: [what was @ for, what did I file @ under, how is @ tagged]
    is: ["are tagged #", "were for #", "are filed under #"]
    is_not: [are uncategorised, have no tag]
    before: true
  debit:
    headings: [Paid Out, Debit, money_out, Withdrawals, DR]
    values: number 0.50 1400.00 £
    called: [debit, amount paid out, money out]
    ask: [how much went out with @, how much did I spend on @, what did @ cost me]
    is: [took/take out ~, cost me ~, have a debit of ~]
    more: ["cost me more than #"]
    less: ["took/take out less than #"]
    most: [most expensive, =took/take the most out]
    least: [cheapest, =cost me the least]
    total: [how much did I spend on *, how much left the account through *]
  credit:
    headings: [Paid In, Credit, money_in, Deposits, CR]
    values: number 1.00 3800.00 £
    called: [credit, amount paid in, money in]
    ask: [how much came in with @, what did I receive from @, how much did @ add to the account]
    is: [brought/bring in ~, paid/pay in ~]
    is_not: [brought/bring in nothing]
    more: ["brought/bring in more than #"]
    less: ["paid/pay in less than #"]
    most: [=brought/bring in the most]
    least: [=paid/pay in the least]
    total: [how much did I receive from *, how much came in through *]
  balance:
    headings: [Balance, Running Balance, bal_after, BAL]
    values: number -600.00 9000.00 £
    called: [balance, running balance]
    ask: [what was left after @, how much did I have following @, where did @ leave the account]
    is: [left/leave ~ in the account, ended/end on a balance of ~]
    more: ["left/leave more in the account than #"]
    less: ["left/leave a lower balance than #"]
    most: [=left/leave the highest balance]
    least: [=left/leave the least in the account]
  method:
    headings: [Type, Method, txn_type, Payment Type, TRX_CD]
    values: [Card Payment=card, Direct Debit=DD, Standing Order, Bank Transfer=transfer, Cash Withdrawal=ATM, Cheque]
    called: [type, payment method, transaction type]
    ask: [how was @ paid, by what means did @ go through, what kind of payment was @]
    is: ["went/go through by #", "were made by #"]
    before: true
  account:
    headings: [Account, acct_name, Source Account, Wallet]
    values: [Current, Joint=shared, Savings, Business, Holiday Pot]
    called: [account, account name, pot]
    ask: [which statement is @ on, which of my accounts did @ touch, where does @ show up]
    is: ["are on the # account", "went/go through the # account"]
  ref:
    headings: [Reference, Ref, txn_id, FITID]
    values: code TX99999999
    called: [reference, transaction id, ref]
    ask: [what do I quote to the bank for @, how does the bank identify @, what code is on @]
    is: ["have the reference #", "carry the id #"]
  reconciled:
    headings: [Reconciled, is_matched, "Checked?", REC]
    values: flag
    called: [reconciliation status, reconciled flag]
    ask: [where am I with matching @, what's in the checked column for @, what is the reconciliation state of @]
    is: [are reconciled, have been ticked off, are matched to the books]
    is_not: [are unreconciled, need checking]
    before: [reconciled, matched]
absent:
  - what is the payee's account number for @
  - what time of day was @
  - what was the balance before @
  - what exchange rate was used on @
  - what fee did the bank add to @
  - who reconciled @
  - in which town did I make @
  - what items did I buy in @
  - what's my overdraft limit
  - what interest rate am I getting
  - which cardholder made @
  - what's my credit score
questions:
  - "don't recognise {ref}, who was that to? | list party"
  - "what did I pay {party} on {date day} | list debit"
  - "when did the {party} {method: cheque} clear | list cleared"
  - "there's £{debit} gone out, what was it for | list category"
  - "which account does {party} come out of | list account"
  - "bank wants the ref for the {party} payment on {date day} | list ref"
  - "balance after {ref} | list balance"
  - "how do I pay {party}, like by what method | list method"
  - "how much {category: salary} landed in {date month}? each amount | list credit"
  - "who have I got {method: direct debits} with | list party"
  - "where did I shop on {date day} | list party"
  - "dates I used an {method: ATM} on the {account} account | list date"
  - "references for all the {category} entries that cleared in {cleared month} | list ref"
  - "payees with {party contains} in the name | list party"
  - "the individual debits for {party} or {or party} | list debit"
  - "be honest, how many times did I go to {party} in {date month} | count"
  - "how many {method: standing orders} went through the {account: joint} account | count"
  - "{date year} transactions, how many lines | count"
  - "was I charged twice? count {party} entries on {date day} | count"
  - "how many have I {reconciled yes: ticked off} already | count"
  - "number of {category: refunds} from {party} | count"
  - "how many entries posted {cleared day} | count"
  - "how many times was {category} paid by {method} | count"
  - "who did I pay more than £{debit >} in one go | list party"
  - "on what dates did the balance dip under {balance <} | list date"
  - "money in between {date >= day} and {date <= day}, total | sum credit"
  - "deposits of {credit >=} quid or more into {account}, who from | list party"
  - "little debits under £{debit <} since {date >= month}: count them | count"
  - "which payees have I not given a {category empty: category} | list party"
  - "refs on {account} that I have not {reconciled no: reconciled} yet | list ref"
  - "outgoings for {date month} excluding {category !=: rent} | sum debit"
  - "how many have no {cleared empty: clearing date} yet | count"
  - "{party} entries that didn't go through the {account !=} account, when were they | list date"
  - "what does most of my money go on | top category by sum debit"
  - "who got my largest payment in {date year} | top party by debit"
  - "{top} merchants that turn up most frequently | top party by count"
  - "what's the balance on {account} after the newest entry | top balance by date"
  - "what day was I at my poorest | bottom date by balance"
  - "who has paid me the most, all added together | top party by sum credit"
  - "how much have I blown on {category} in {date year} | sum debit"
  - "average spend per visit at {party} | average debit"
  - "when did I last pay {party} | max date"
  - "peak balance in the {account} account | max balance"
  - "how far back does this statement go | min date"
  - "did anything from {party} show up in {date month} | yesno"
  - "did the {account} balance ever fall below £{balance <} | yesno"
  - "have I {reconciled yes: reconciled} {ref}? | yesno"
  - "give me a spending breakdown for {date month} by category | each category by sum debit"
  - "cancel my {party} direct debit | cannot"
  - "how much did I spend at {party} using Apple Pay | missing"
