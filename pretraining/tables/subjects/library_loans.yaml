tables: [loans, circulation, checkouts_2024, circ_log, library issues]
rows: [loan/loans, checkout/checkouts, borrowing/borrowings]
events: true
columns:
  loan:
    headings: [Loan ID, txn_no, Issue Ref, circId]
    values: code L999999
    called: [loan id, loan number, reference]
    ask: [what is @ logged as, which reference goes with @, what number is on the slip for @]
    is: ["have the reference #", "are logged as #"]
  borrower:
    headings: [Borrower, Patron, member_name, Reader]
    values: person
    called: [borrower, patron, member, reader]
    ask: [who took out @, whose card is @ on, who is responsible for @]
    is: ["were made to #", "were taken out by #", "are on the card of #"]
  category:
    headings: [Member Type, patron_cat, Borrower Category, PTYPE]
    values: [Adult, Child=kid=children, Student, Senior=pensioner, Staff, Housebound, Visiting Scholar]
    belongs: borrower
    before: true
    called: [member type, patron category, card type]
    ask: [what kind of member has @, what sort of card was used for @, which group is the reader on @ in]
    is: ["went/go to # members", "are on a # card"]
  item:
    headings: [Title, Item, item_title, Work Borrowed]
    values: [Middlemarch, The Hobbit, Beloved, War and Peace, Matilda, Dune, The Gruffalo, Wolf Hall, Things Fall Apart, A Brief History of Time, Rebecca, Sapiens, Jane Eyre, The Road, Small Island, Persuasion]
    called: [title, item]
    ask: [what was borrowed in @, what went out on @, which work is @ for]
    is: ["are for #", "were of #"]
  format:
    headings: [Format, Item Type, itype, Material]
    values: [Hardback, Paperback, Large Print, Audiobook, DVD, E-book=ebook]
    before: true
    called: [format, item type, material]
    ask: [what kind of item is @ for, what medium was @, in what form did the reader get @]
    is: ["are in # format", "were for a # copy"]
  branch:
    headings: [Issuing Branch, Branch, out_loc, Checked Out At]
    values: [Central, Eastgate, Mill Road, Riverside, Mobile Library, Hilltop, Old Town, University Annex]
    twin: dropoff
    either: ["were issued or returned at #", "passed/pass through #"]
    before: true
    called: [issuing branch, branch, lending library]
    ask: [where was @ picked up, which library lent @, where did @ go out from]
    is: ["were issued at #", "went/go out from #", "were picked up at #"]
  dropoff:
    headings: [Return Branch, in_loc, Returned To, Drop-off]
    values: [Central, Eastgate, Mill Road, Riverside, Mobile Library, Hilltop, Old Town, University Annex]
    called: [return branch, drop-off point]
    ask: [where was @ handed back, where did @ get dropped off, which desk took @ back in]
    is: ["were returned to #", "were dropped off at #"]
  out:
    headings: [Date Out, Checkout Date, issued_on, Borrowed]
    values: date 2022 2025
    called: [checkout date, issue date, date out]
    ask: [when was @ taken out, when did @ start, what day did @ leave the shelf]
    is: ["were taken out ~", "were issued ~", "began/begin ~"]
    more: ["were issued later than #"]
    less: ["went/go out earlier than #"]
    most: [latest, most recent]
    least: [earliest, oldest]
  due:
    headings: [Due Date, Due, date_due, Return By]
    values: date 2022 2026
    called: [due date, deadline]
    ask: [when does @ have to be back, when does @ run out, how long can the reader keep @]
    is: ["are due ~", "expire ~", "fall due ~"]
    more: ["are due later than #"]
    less: ["are due sooner than #"]
    most: [=are due last]
    least: [=are due first]
  back:
    headings: [Returned, Date In, checkin_dt, Return Date]
    values: date 2022 2026
    called: [return date, check-in date]
    ask: [when did @ come back, when was @ handed in, what day did we get @ back]
    is: ["came/come back ~", "were returned ~", "were checked in ~"]
    is_not: [are still out, have not come back, are outstanding]
    more: ["came/come back later than #"]
    less: ["were returned earlier than #"]
    most: [most recently returned]
    least: [=came/come back first]
  renewals:
    headings: [Renewals, Times Renewed, renew_cnt]
    values: number 0 6
    called: [renewals, renewal count, extensions]
    ask: [how often was @ extended, how many times has @ been rolled over, how many extensions did @ get]
    is: ["were renewed ~ times", "have ~ renewals"]
    more: ["were extended more often than #"]
    less: ["had/have fewer renewals than #"]
    most: [most renewed, =were extended most often]
    least: [least renewed]
    total: [how many times were * renewed in all]
  fine:
    headings: [Fine, Late Fee, fine_amt, Charges (£)]
    values: number 0.00 18.00 £
    called: [fine, late fee, penalty]
    ask: [what was charged on @, how much did lateness cost on @, what penalty did @ run up]
    is: ["carry a fine of ~", "ran/run up ~ in late fees"]
    more: ["were fined more than #"]
    less: ["were fined less than #"]
    most: [most heavily fined, =have the biggest late fee]
    least: [=have the smallest fine]
    total: [how much was charged on *, what do the penalties on * amount to]
  kiosk:
    headings: [Self Service, self_checkout, Kiosk]
    values: flag
    before: [self-service, kiosk]
    called: [self service flag, kiosk flag]
    ask: [was @ done at the kiosk or the desk, did staff or the machine handle @, was @ self-service or not]
    is: [were done at the kiosk, used/use self checkout]
    is_not: [were done at the desk]
absent:
  - who is the author of the book in @
  - when was @ reserved
  - when was a reminder sent for @
  - what is the replacement cost on @
  - has the fine on @ been paid
  - what is the home branch of the borrower on @
  - which librarian handled @
  - what is the phone number of the reader on @
  - what condition did @ come back in
  - what is the average age of borrowers
  - what shelfmark does @ have
  - which title has the longest waiting list
questions:
  - "when's {borrower}'s copy of {item} due | list due"
  - "who checked out {item} on {out day} | list borrower"
  - "fine on {loan} | list fine"
  - "{borrower} swears they brought {item} back. What date do we show? | list back"
  - "where did {loan} get dropped off | list dropoff"
  - "what type of membership does {borrower} hold | list category"
  - "how many times was {loan} renewed | list renewals"
  - "Loan ref for the {format} that {borrower} took? | list loan"
  - "which branch lent {item} to {borrower} | list branch"
  - "{borrower} borrowing history, titles only | list item"
  - "Who's read {item}? | list borrower"
  - "titles due back on {due day} | list item"
  - "The van needs to know which titles went out from {branch} and came back to {dropoff} | list item"
  - "what do {category: kids} borrow on {format} | list item"
  - "loan numbers for anything issued or returned at {branch either} | list loan"
  - "checkouts in {out month}, total | count"
  - "how many times has {item} been borrowed | count"
  - "How busy was {branch} in {out year}? Number of issues is enough. | count"
  - "{format: audiobook} loans to {category: pensioners}, how many | count"
  - "how many went through the {kiosk yes: self-service machine} | count"
  - "no. of returns on {back day} | count"
  - "how many things has {borrower} taken out since {out >= month} | count"
  - "count loans on {item} or {or item} from {branch} | count"
  - "who's been fined more than £{fine >} | list borrower"
  - "titles renewed {renewals >=}+ times | list item"
  - "loan ids falling due from {due >= day} up to {due <= day} | list loan"
  - "how many had a late fee between {fine >=} and {fine <=} | count"
  - "due before {due < day} but checked in after {back > day}: whose are those | list borrower"
  - "what hasn't {borrower} {back empty: returned} | list item"
  - "Chasing list please: readers with no {back empty: return date} and a due date before {due < day} | list borrower"
  - "excluding {category !=: staff}, how many loans were there | count"
  - "at {branch} how many didn't use the {kiosk no: kiosk} | count"
  - "who took {item} in some format other than {format !=} | list borrower"
  - "most borrowed title | top item by count"
  - "our {top} keenest readers at {branch} | top borrower by count"
  - "which branch's loans rack up the most in fines overall | top branch by sum fine"
  - "last person to take out {item} | top borrower by out"
  - "what was the book with the biggest late fee | top item by fine"
  - "least popular format among {category: students} | bottom format by count"
  - "what do {borrower}'s fines come to | sum fine"
  - "how many individual people borrowed something in {out year} | distinct borrower"
  - "avg renewals on {format} | average renewals"
  - "when did {item} last go out | max out"
  - "steepest fine a {category} member has had | max fine"
  - "has {borrower} ever borrowed {item} | yesno"
  - "anything from {branch} not been {back empty: checked in}? yes or no | yesno"
  - "were any {format: DVDs} issued on {out day} | yesno"
  - "what fraction of loans are {kiosk yes: self checkout} | share"
  - "split the {out year} issues by member type | each category by count"
  - "what's overdue as of today | cannot"
