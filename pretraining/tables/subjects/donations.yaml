tables: [donations, gifts received, giving_history, fundraising income, contributions]
rows: [donation/donations, gift/gifts, contribution/contributions]
events: true
columns:
  date:
    headings: [Date, Gift Date, received_on, donationDate, GF_DT]
    values: date 2019 2025
    called: [date, gift date, date received]
    ask: [when was @ given, when did @ reach us, what day did we get @]
    is: [were given ~, came/come in ~, were received ~]
    more: ["were given later than #"]
    less: ["came/come in earlier than #"]
    most: [latest, most recent]
    least: [first, earliest]
  donor:
    headings: [Donor, Supporter, donor_name, Given By, Constituent]
    values: person
    called: [donor, supporter, giver]
    ask: [who gave @, who is @ from, who do we have to thank for @]
    is: ["came/come from #", "were given by #", "were made by #"]
    is_not: [are anonymous, have no named donor]
  town:
    headings: [Town, Donor City, donor_town, ADDR_CITY]
    values: city
    called: [town, donor city, home town]
    ask: [where does the giver of @ live, where was @ sent from, which place did @ come from]
    is: ["came/come from people in #", "were sent from #"]
    belongs: donor
  amount:
    headings: [Amount, Gift Amount, amt, Donation (£), GF_AMT]
    values: number 5 10000 £
    called: [amount, gift amount, size]
    ask: [how much was @, how generous was @, what did we receive with @]
    is: [were for ~, amounted/amount to ~, are worth ~]
    more: ["were more generous than #", "were bigger than #"]
    less: ["were smaller than #"]
    most: [largest, most generous, biggest]
    least: [smallest, most modest]
    total: [how much did * raise, what did we receive from * in all]
  match:
    headings: [Employer Match, Matched, match_amt, matchFunding]
    values: number 5 2500 £
    called: [employer match, matched amount, match funding]
    ask: [how much did the employer add to @, what top-up came with @, how much was @ matched with]
    is: [were matched with ~, drew/draw a top-up of ~]
    is_not: [were not matched, got/get no top-up]
    more: ["drew/draw a bigger match than #"]
    less: ["were topped up less than #"]
    most: [=drew/draw the biggest match]
    least: [=drew/draw the smallest match]
    total: [how much did employers add to *]
  appeal:
    headings: [Appeal, Campaign, appeal_code, Prompted By]
    values: [Christmas Appeal=xmas appeal, Spring Mailing, Gala Dinner=gala, Fun Run, Giving Tuesday, Radio Appeal, Door to Door, Emergency Appeal]
    called: [appeal, campaign, fundraising drive]
    ask: [what prompted @, which drive brought in @, what was @ a response to]
    is: ["came/come from the #", "were prompted by the #", "answered/answer the #"]
    is_not: [were unprompted]
    before: true
  fund:
    headings: [Fund, Designation, restricted_to, Purpose, FUND_DESC]
    values: [General Funds=unrestricted, Food Bank, Youth Work, Roof Repair, Scholarships, Night Shelter, Clean Water]
    called: [fund, designation, cause]
    ask: [what is @ to be spent on, where does @ go, what is @ earmarked for]
    is: ["go to #", "are earmarked for #", "support #"]
    before: true
  method:
    headings: [Method, Payment Type, pay_method, Tender]
    values: [Cash, Cheque=check, Card, Bank Transfer, PayPal, Payroll Giving, Text Message=SMS]
    called: [payment method, method, tender]
    ask: [how was @ paid, in what form did @ arrive, how did the money for @ get to us]
    is: ["were paid by #", "arrived/arrive by #"]
    before: true
  fundraiser:
    headings: [Fundraiser, Solicitor, raised_by, Gift Officer]
    values: person
    called: [fundraiser, gift officer]
    ask: [who brought in @, who made the ask for @, which of our team secured @]
    is: ["were secured by #", "were brought in by #"]
  aid:
    headings: [Gift Aid, gift_aid, "GA Declared?", GA_FLG]
    values: flag
    called: [Gift Aid status, Gift Aid declaration]
    ask: [what's the Gift Aid position on @, what was declared for tax on @, where do we stand on reclaiming tax for @]
    is: [qualify for Gift Aid, are gift aided, have a Gift Aid declaration]
    is_not: [lack Gift Aid]
    before: [gift-aided]
  regular:
    headings: [Recurring, is_regular, "Monthly?", RECUR]
    values: flag
    called: [recurring flag, regular giving status]
    ask: [what's the repeat setting on @, how is @ marked for regular giving, what does the recurring column say for @]
    is: [are recurring, repeat every month, are regular gifts]
    is_not: [are one-offs]
    before: [recurring, regular, monthly]
  thanked:
    headings: [Thanked On, ack_date, Thank-You Sent, ACK_DT]
    values: date 2019 2025
    called: [thank-you date, acknowledgement date]
    ask: [when did we say thanks for @, when was @ acknowledged, when did the letter for @ go out]
    is: [were acknowledged ~, got/get a thank-you ~]
    is_not: [have not been acknowledged, are waiting for a thank-you]
    more: ["were acknowledged later than #"]
    less: ["were acknowledged sooner than #"]
    most: [most recently acknowledged]
    least: [=were acknowledged first]
absent:
  - how much was originally pledged for @
  - which employer matched @
  - who wrote the thank-you for @
  - when was @ banked
  - what is the donor's postcode for @
  - what was the target of the appeal behind @
  - in whose memory was @ given
  - what processing fee came off @
  - how old is our average donor
  - what's the receipt number for @
  - which donors also volunteer
  - what message came with @
questions:
  - "what did {donor} give to the {appeal} | list amount"
  - "Lovely surprise, £{amount} on {date day}! Who was it from? | list donor"
  - "{donor} wants to know what their money went towards | list fund"
  - "when did we thank {donor} for the {date month} gift | list thanked"
  - "where does {donor} live, just the town | list town"
  - "which of our fundraisers deals with {donor} | list fundraiser"
  - "how did {donor} pay on {date day} | list method"
  - "employer top-up on {donor}'s {fund} donation | list match"
  - "what dates has {donor} donated | list date"
  - "names for the {fund} supporters' wall | list donor"
  - "our {regular yes: monthly} givers in {town} | list donor"
  - "which appeals brought in {method: cash} | list appeal"
  - "towns that responded to the {appeal} | list town"
  - "who gave to {fund} or {or fund} during {date year} | list donor"
  - "itemise the amounts {fundraiser} secured | list amount"
  - "how many responses did the {appeal} get | count"
  - "how many {method: cheques} came in {date month} | count"
  - "{donor} has given on how many occasions | count"
  - "thank-yous sent {thanked month}, how many | count"
  - "for the HMRC claim: number of {aid yes: Gift Aid} donations in {date year} | count"
  - "how many gifts attracted an {match filled: employer match} | count"
  - "how many contributions of exactly £{amount} | count"
  - "count {regular yes: recurring} gifts to {fund} paid by {method} | count"
  - "major donors, anyone with a gift of £{amount >=} upward | list donor"
  - "how many gifts were smaller than {amount <} pounds | count"
  - "income for the period {date >= month} to {date <= month} inclusive | sum amount"
  - "who's chipped in since {date >= day} | list donor"
  - "fundraisers who landed something over {amount >} for {fund} | list fundraiser"
  - "who have we forgotten? no {thanked empty: thank-you date} | list donor"
  - "how much came in without {aid no: Gift Aid} in {date year} | sum amount"
  - "how many are anonymous, with the {donor empty: donor name} left off | count"
  - "restricted income, so everything that's not {fund !=: unrestricted}, total | sum amount"
  - "{appeal} donors whose gift isn't {regular no: recurring} | list donor"
  - "our most generous supporter over all their gifts | top donor by sum amount"
  - "which appeal raised least in {date year} | bottom appeal by sum amount"
  - "the {top} people who give most frequently | top donor by count"
  - "what cause did the biggest single gift go to | top fund by amount"
  - "which way of paying has the highest average gift | top method by average amount"
  - "who was the very first to give to {fund} | bottom donor by date"
  - "how much did the {appeal: gala} make | sum amount"
  - "how many unique donors in {date year} | distinct donor"
  - "average gift from {town} | average amount"
  - "matched funding total for {fund} | sum match"
  - "how recently has {donor} given, latest date | max date"
  - "has {donor} given anything in {date year} | yesno"
  - "did the {appeal} get any single gift above £{amount >} | yesno"
  - "anything from {town} still without an {thanked empty: acknowledgement}, yes or no | yesno"
  - "trustees want income shown fund by fund | each fund by sum amount"
  - "what proportion of gifts carry {aid yes: Gift Aid} | share"
  - "draft a thank-you letter to {donor} | cannot"
