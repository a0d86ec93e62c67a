tables: [card_payments, credit_card_transactions, pcard_spend, fraudTrain, Purchase card data, AUTH_LOG]
rows: [payment/payments, transaction/transactions, card payment/card payments, purchase/purchases, swipe/swipes]
events: true
columns:
  ref:
    headings: [Transaction ID, trans_num, txnRef, Auth Ref, TXNID]
    values: code TX9999999
    called: [transaction id, reference, transaction number]
    ask: [what number did @ get, what do I quote to the bank for @, what is @ logged under, how is @ identified]
    is: ["have the reference #", "are logged under #", "carry the id #"]
  made:
    headings: [Transaction Date, trans_date_trans_time, txnDate, Date of purchase, TRX.DT]
    values: date 2021 2025
    called: [transaction date, purchase date, day of payment]
    ask: [when was @ made, when did @ happen, what day was the card used for @, when did @ take place]
    is: [were made ~, happened/happen ~, took/take place ~]
    more: ["were made later than #"]
    less: ["happened/happen earlier than #"]
    most: [latest, most recent]
    least: [earliest, oldest]
  posted:
    headings: [Posting Date, settled_on, postDate, Cleared, STLMT_DT]
    values: date 2021 2025
    called: [posting date, settlement date, clearing date]
    ask: [when did @ clear, when did @ hit the statement, what day was @ settled, when did @ show up on the account]
    is: [cleared/clear ~, were settled ~, showed/show up on the statement ~]
    is_not: [are still uncleared, are not settled]
    more: ["cleared/clear later than #"]
    less: ["were settled earlier than #"]
    most: [most recently settled]
    least: [=cleared/clear first]
  holder:
    headings: [Cardholder, cardholder_name, Name on Card, cardOwner, CH_NAME]
    values: person
    called: [cardholder, card owner, payer, spender]
    ask: [who made @, whose card was used for @, who paid @, who spent the money on @]
    is: ["were made by #", "were paid by #", "went/go on the card of #"]
  network:
    headings: [Card Type, card_brand, Scheme, network, CARDTYP]
    values: [Visa, Mastercard, American Express=Amex, Discover, Maestro, JCB, UnionPay, Diners Club]
    called: [card type, card brand, network, scheme]
    ask: [what kind of card was used for @, which brand of card paid @, what logo is on the card behind @, what sort of plastic was @ put on]
    is: ["were paid with #", "went/go on a # card", "were put on #"]
    before: true
  merchant:
    headings: [Merchant, merchant_name, Vendor, Payee, MERCH]
    values: company
    called: [merchant, shop, retailer, vendor, seller]
    ask: [where was @ spent, who got the money from @, which shop was @ at, who was @ paid to]
    is: ["were made at #", "went/go to #", "were spent at #"]
  category:
    headings: [Merchant Category, mcc_description, category, spendType, MCC Desc]
    values: [Groceries=supermarket, Fuel=gas=petrol, Restaurants=dining=eating out, Hotels=lodging, Airlines=air travel, Pharmacy, Clothing=clothes, Electronics, Entertainment, Office Supplies=stationery]
    called: [category, type of business, kind of spending]
    ask: [what was @ for, what sort of place was @ made at, what kind of business took @, what did @ go on]
    is: ["were for #", "were spent on #", "fall under #"]
    before: true
    belongs: merchant
  country:
    headings: [Merchant Country, merch_country, Country, txnCountry]
    values: country
    called: [country, merchant country, country of purchase]
    ask: [in which country was @ made, where in the world did @ happen, which country is the shop behind @ in, what country was the card used in for @]
    is: ["were made in #", "happened/happen in #", "went/go to shops in #"]
    belongs: merchant
  amount:
    headings: [Amount, amt, Billed Amount (USD), amountUsd, TXN_AMT]
    values: number 1.00 2400.00 $
    called: [amount, charge, amount in dollars, value]
    ask: [how much was @, what did @ come to, what was charged for @, how many dollars was @, how much was spent on @]
    is: [came/come to ~, were for ~, cost ~, are worth ~]
    more: ["were bigger than #", "came/come to more than #"]
    less: ["were smaller than #"]
    most: [biggest, largest, most expensive]
    least: [smallest, cheapest]
    total: [how much was spent on *, what do * add up to, how much was charged across *]
  euros:
    headings: [Amount EUR, amt_eur, Amount (€), eurValue]
    values: number 1.00 2200.00 €
    called: [amount in euros, euro amount, euro value]
    ask: [how much was @ in euros, what is @ in EUR, how many euros did @ come to, what does @ convert to in euros]
    is: [came/come to ~ in euros, convert to ~ in EUR, have a euro value of ~]
    more: ["came/come to more euros than #"]
    less: ["came/come to fewer euros than #"]
    most: [=are biggest in euros]
    least: [=are smallest in euros]
    total: [how many euros do * add up to, what do * come to in euros]
  fee:
    headings: [Fee, processing_fee, Interchange, feeAmt, Fee charged by processor]
    values: number 0.05 48.00 $
    called: [fee, processing fee, commission, surcharge]
    ask: [what did the bank take on @, how much did it cost to process @, what cut did the processor get from @, what did handling @ cost]
    is: [cost ~ to process, carried/carry a commission of ~, lost/lose ~ to the processor]
    is_not: [have no fee]
    more: ["cost more to process than #"]
    less: ["were cheaper to process than #"]
    most: [=cost the most to process]
    least: [=cost the least to process]
    total: [what did it cost to process *, how much did the processor take from *]
  entry:
    headings: [Entry Mode, pos_entry, Use Chip, captureMethod]
    values: [Contactless=tap, Chip and PIN=chip, Magnetic Stripe=magstripe, Online=internet, Keyed=typed in, Mobile Wallet=phone]
    called: [entry mode, capture method, way the card was read]
    ask: [how was the card read for @, was @ tapped or inserted, how was the card presented for @, how were the card details taken for @]
    is: ["were made by #", "were taken via #", "used/use #"]
    before: true
  result:
    headings: [Status, auth_result, Response, txnStatus, Outcome]
    values: [Approved=accepted=successful, Declined=refused=turned down=decline, Refunded=refund, Reversed=reversal, Pending, Charged Back=chargeback]
    called: [status, outcome, result, response]
    ask: [what happened to @, how did @ turn out, what did the bank say to @, where does @ stand]
    is: ["were #", "ended/end up #", "show as #"]
    before: true
  fraud:
    headings: [is_fraud, "Is Fraud?", Fraudulent, fraudFlag]
    values: flag
    called: [fraud flag, fraud status, fraud label]
    ask: [was @ a scam, is @ fraudulent, was @ flagged, was @ dodgy]
    is: [were fraudulent, were flagged as fraud, were scams]
    is_not: [were legitimate, were genuine]
    before: [fraudulent, flagged]
  recurring:
    headings: [Recurring, is_recurring, "Subscription?", RECUR_IND]
    values: flag
    called: [recurring flag, repeat billing, subscription flag]
    ask: [does @ repeat, is @ a subscription, does @ come round regularly, is @ billed again and again]
    is: [are recurring, are subscriptions, repeat regularly]
    is_not: [are one-offs]
    before: [recurring, repeating]
absent:
  - how much was @ in yen
  - which city was @ made in
  - how big was the tip on @
  - which bank issued the card used for @
  - when does the card used for @ expire
  - which terminal took @
  - how old is the person who made @
  - how many reward points did @ earn
  - is there a receipt for @
  - which cardholder has the highest limit
questions:
  - "{ref} amount | list amount"
  - "whose card was {ref} on? | list holder"
  - "where did {holder} shop on {made day} | list merchant"
  - "Customer says {ref} isn't on the statement, when did it clear? | list posted"
  - "what's {ref} in euros | list euros"
  - "what sort of business is {merchant} | list category"
  - "how much did the processor take on {ref} | list fee"
  - "what happened with {holder}'s payment to {merchant} | list result"
  - "refs of all the {result: chargebacks} | list ref"
  - "which shops had {fraud yes: fraud} in {made month}? | list merchant"
  - "who used their card in {country} | list holder"
  - "show the {recurring yes: subscriptions} {holder} is paying, merchant names | list merchant"
  - "{network} or {or network}, {entry: contactless}: transaction ids | list ref"
  - "dates {holder} bought {category: fuel} | list made"
  - "how many {result: refunds} were there | count"
  - "how many times was a card used at {merchant}? | count"
  - "{network: Amex} swipes in {made year}, how many | count"
  - "count {fraud yes: fraudulent} {entry: online} purchases | count"
  - "how often did {holder} get {result: turned down} | count"
  - "reconciling here - how many payments settled on {posted day} | count"
  - "in {country}, on {category}, during {made year}: number of transactions | count"
  - "what percentage were {fraud yes: scams} | share"
  - "anything over ${amount >} at {merchant}, list the refs | list ref"
  - "how many payments between {euros >=} and {euros <=} euros | count"
  - "who paid {merchant} from {made >= month} to {made <= month} | list holder"
  - "transactions that cost {fee >=} dollars or more to process | list ref"
  - "which payments have no {posted empty: posting date} recorded | list ref"
  - "how much did {holder} spend outside {country !=} | sum amount"
  - "count the {result: declines} that were not {fraud no: fraud} | count"
  - "merchants paid with anything but {network !=} | list merchant"
  - "total for {made month}, without the {recurring no: recurring} ones | sum amount"
  - "biggest single purchase, which one was it | top ref by amount"
  - "what's the largest charge {holder} has made, in dollars | max amount"
  - "where does the most money go, by shop | top merchant by sum amount"
  - "{top} countries with the most {fraud yes: fraud} cases | top country by count"
  - "where did {holder} last use the card? | top merchant by made"
  - "which card brand has the lowest average fee | bottom network by average fee"
  - "how much went on {category: eating out} in {made year} | sum amount"
  - "average {entry: tap} payment size | average amount"
  - "how many different shops has {holder} used | distinct merchant"
  - "fees added up for each card type | each network by sum fee"
  - "was {ref} {result: accepted}? | yesno"
  - "has {holder} ever paid {merchant} | yesno"
  - "any {fraud yes: fraud} above ${amount >} on {network} | yesno"
  - "why was {ref} refused | cannot"
