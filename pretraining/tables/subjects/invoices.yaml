tables: [invoices, AR ledger, receivables, billing_export, invoice register]
rows: [invoice/invoices, bill/bills]
columns:
  number:
    headings: [Invoice No, "Invoice #", inv_num, DocNumber, Invoice, BELNR]
    values: code INV-99999
    called: [invoice number, number, document number]
    is: ["are numbered #", "carry the number #"]
  client:
    headings: [Client, Bill To, customer_name, Debtor, billedParty]
    values: company
    called: [client, customer, debtor]
    ask: [who did we send @ to, who has to pay @, who is @ made out to]
    is: ["were sent to #", "are made out to #", "went/go to #", "are addressed to #"]
    before: true
  country:
    headings: [Client Country, bill_country, Country, CTRY]
    values: country
    called: [country, billing country, client country]
    ask: [where in the world did @ go, where is the payer of @ based, which country was @ billed to]
    is: ["went/go to clients in #", "are billed to someone in #"]
    belongs: client
  issued:
    headings: [Invoice Date, Issued, date_raised, issueDate, DOC_DT]
    values: date 2021 2025
    called: [invoice date, issue date, billing date]
    ask: [when did we raise @, when was @ sent out, what is @ dated]
    is: [were raised ~, were issued ~, are dated ~]
    more: ["were raised later than #"]
    less: ["were issued earlier than #"]
    most: [newest, most recent, =were raised last]
    least: [oldest, =were issued first]
  due:
    headings: [Due Date, Due, pay_by, dueDate, NET_DUE_DT]
    values: date 2021 2026
    called: [due date, payment deadline, pay-by date]
    ask: [by when must @ be settled, how long do they have to pay @, when does @ become payable]
    is: [fall due ~, are due ~, become payable ~]
    more: ["are due later than #"]
    less: ["fall due sooner than #"]
    most: [=fall due last]
    least: [=are due first, =have the earliest deadline]
  paid:
    headings: [Date Paid, paid_on, Settled, paymentDate, CLR_DT]
    values: date 2021 2026
    called: [payment date, date paid, settlement date]
    ask: [when did the money for @ arrive, when did they settle @, what day was @ cleared]
    is: [were paid ~, were settled ~, cleared/clear ~]
    is_not: [have no payment recorded, show no payment date]
    more: ["were settled later than #"]
    less: ["were paid sooner than #"]
    most: [most recently paid]
    least: [=were settled first]
  net:
    headings: [Net, Subtotal, amount_ex_vat, Net (£), NET_AMT]
    values: number 80.00 18000.00 £
    called: [net amount, subtotal, amount before VAT]
    ask: [what is @ before tax, how much is @ ex VAT, what does @ come to without the tax]
    is: [come to ~ before tax, are ~ net, have a subtotal of ~]
    more: ["are higher before tax than #"]
    less: ["have a lower subtotal than #"]
    most: [=are largest before tax]
    least: [=have the smallest subtotal]
    total: [what do * come to before VAT, how much did we bill net on *]
  vat:
    headings: [VAT, Tax, vat_amt, Tax Amount, MWST]
    values: number 0.00 3600.00 £
    called: [VAT, tax, tax amount]
    ask: [how much of @ goes to the taxman, what tax did we add to @, how much VAT is on @]
    is: [carry ~ in VAT, include tax of ~]
    more: ["carry more tax than #"]
    less: ["include less VAT than #"]
    most: [=carry the most tax]
    least: [=have the least VAT]
    total: [how much tax did we charge on *, what VAT is there across *]
  gross:
    headings: [Total, Gross, total_inc_vat, Invoice Total, grandTotal]
    values: number 96.00 21600.00 £
    called: [gross amount, invoice total, amount including VAT]
    ask: [how much is @ for, what is @ with tax, what's the bottom line on @]
    is: [are for ~, come to ~ including VAT, are ~ gross]
    more: ["are bigger than #"]
    less: ["are smaller than #"]
    most: [largest, biggest]
    least: [smallest]
    total: [how much did we bill on * with tax, what do * add up to gross]
  balance:
    headings: [Balance, Outstanding, amount_due, Open Amount, BAL]
    values: number 0.00 12000.00 £
    called: [balance, outstanding amount, amount owing]
    ask: [how much is still owed on @, what is left to pay on @, what have we yet to collect for @]
    is: [have ~ outstanding, have ~ left to pay, show a balance of ~]
    more: ["have more owing than #"]
    less: ["have less left to pay than #"]
    most: [=have the most outstanding]
    least: [=have the least owing]
    total: [how much are we still owed on *, what is left to collect from *]
  status:
    headings: [Status, inv_status, State, Payment Status]
    values: [Draft, Sent, Paid=settled, Part Paid=partially paid, Overdue=past due=late, Disputed=in dispute, Written Off, Void=voided]
    called: [status, payment status, state]
    ask: [what's the situation with @, where are we with @, how is @ marked]
    is: ["are #", "are flagged as #", "stand as #"]
    before: true
  reminders:
    headings: [Reminders Sent, dunning_level, Chasers, nReminders]
    values: number 0 4
    called: [number of reminders, dunning level, chasers]
    ask: [how often have we chased @, how many nudges went out for @, how many times did we remind them about @]
    is: [were chased ~ times, have had ~ reminders]
    more: ["were chased more often than #"]
    less: ["needed/need fewer reminders than #"]
    most: [most chased, =needed/need the most reminders]
    least: [least chased]
    total: [how many reminders went out for *]
  po:
    headings: [PO Number, Client Ref, customer_po, Your Ref]
    values: code PO999999
    called: [PO number, purchase order, client reference]
    ask: [which purchase order does @ quote, what reference did the client give for @, which order is @ billed against]
    is: ["quote #", "are billed against #"]
    is_not: [quote no purchase order, lack a PO]
absent:
  - what is @ in dollars
  - what was the original due date of @ before the extension
  - when did we last send a reminder for @
  - which street address was @ posted to
  - how much late interest has built up on @
  - what's the credit note number for @
  - who approved @
  - which project is @ for
  - was @ paid by card or by transfer
  - how many line items does @ have
  - what is the client's phone number on @
  - which of our offices bills the most
questions:
  - "when's {number} due | list due"
  - "Accounts at their end say they've paid {number}. What date do we have for that? | list paid"
  - "vat on {number} | list vat"
  - "how much was the bill we sent {client} in {issued month}, incl. tax | list gross"
  - "which invoice goes with {po}? | list number"
  - "{number} - whats left owing | list balance"
  - "that {status: disputed} one for {client}, when did we raise it | list issued"
  - "can u tell me who {number} is addressed to | list client"
  - "ex-VAT figure on the {client} invoice due {due day} | list net"
  - "who do I need to chase, i.e. clients with {status: overdue} invoices | list client"
  - "all {client} invoices | list number"
  - "Send me the invoices falling due in {due month}. | list number"
  - "anything {status: written off} or {or status: voided}, list it | list number"
  - "which customers in {country} paid us during {paid month} | list client"
  - "invoice nos ending {number ends} | list number"
  - "how many bills did we get out the door in {issued month} | count"
  - "{status: drafts} count | count"
  - "for {client}, how many are {status: past due}? | count"
  - "number of invoices to {country} raised {issued year} | count"
  - "how many got paid on {paid day}, trying to match the bank | count"
  - "how many have been chased exactly {reminders} times | count"
  - "tally the {status: part paid} invoices due in {due year} | count"
  - "how many invoices do quote a {po filled: PO} | count"
  - "which ones have more than £{balance >} still open | list number"
  - "gross between £{gross >=} and £{gross <=}, how many is that | count"
  - "clients who've had {reminders >=}+ reminders on an invoice that's still {status: overdue} | list client"
  - "auditor wants everything issued before {issued < day} with a net above £{net >} | list number"
  - "what's outstanding in total on invoices due by {due <= day} | sum balance"
  - "invoices w/o a {po empty: PO number} | list number"
  - "how many for {client} are anything other than {status !=: paid} | count"
  - "{paid empty: payment date} blank and due in {due month} - which? | list number"
  - "net billings outside {country !=} | sum net"
  - "ignore {client !=}; who else has something {status: in dispute} | list client"
  - "who owes us the most overall? | top client by sum balance"
  - "oldest invoice that's {status: overdue} | bottom number by issued"
  - "our {top} biggest invoices of {issued year} by gross | top number by gross"
  - "who gets invoiced most often | top client by count"
  - "which of {number} and {or number} has to be paid sooner | bottom number by due"
  - "the {nth} highest open balance is on which invoice | top number by balance"
  - "doing the VAT return, how much tax did we charge in {issued month} | sum vat"
  - "how much does {client} still owe | sum balance"
  - "mean net per invoice for {country} | average net"
  - "last time {client} paid us anything? | max paid"
  - "we bill into how many countries? | distinct country"
  - "is {number} {status: settled} yet | yesno"
  - "did we invoice {client} at all in {issued month}? | yesno"
  - "have we ever raised one for over £{gross >} gross | yesno"
  - "open balance split by status | each status by sum balance"
  - "by how much is the gross on {number} above {or number} | difference gross"
  - "how many days late is {number} as of today | cannot"
