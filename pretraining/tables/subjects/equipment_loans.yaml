tables: [equipment_loans, kit_checkout, AV sign-out sheet, tool_library_log, gearLoans]
rows: [loan/loans, checkout/checkouts, sign-out/sign-outs, hire/hires, rental/rentals]
events: true
columns:
  loan:
    headings: [Loan No, checkout_id, Slip Ref, loanId]
    values: code EL-9999
    called: [loan number, slip number, reference]
    ask: [what is @ logged as, what number is on the slip for @, which reference goes with @, what is @ filed under]
    is: ["are logged as #", "have the slip number #", "go by the reference #"]
  item:
    headings: [Item, Equipment, asset_desc, Kit Name, What was borrowed]
    values: [Camera, Tripod, Projector, Laptop, Microphone=mic, Drill, Ladder, Drone, Tablet, Generator, Oscilloscope, Gazebo, Pressure Washer, Voice Recorder]
    before: true
    called: [item, equipment, kit, gear]
    ask: [what went out on @, what was borrowed in @, what did they take on @, what was lent under @]
    is: ["are for a #", "were of the #", "involve a #"]
  tag:
    headings: [Asset Tag, barcode, Inventory No., assetID]
    values: code AT99999
    belongs: item
    called: [asset tag, barcode, inventory number]
    ask: [what is on the sticker of the kit in @, what do I scan for @, how is the item on @ labelled, which unit went out on @]
    is: ["are for the unit tagged #", "were scanned as #", "involve asset #"]
  value:
    headings: [Replacement Value, item_value, Insured For ($), replCost]
    values: number 40 6500 $
    belongs: item
    called: [replacement value, value, worth, replacement cost]
    ask: [what is the kit on @ worth, what would it cost to replace the item on @, how much is @ insured for, how valuable is the gear on @]
    is: ["are for kit worth ~", "are insured for ~", "involve gear valued at ~"]
    more: ["are for kit worth more than #"]
    less: ["are for kit worth less than #"]
    most: [most valuable, =have the dearest kit]
    least: [least valuable]
    total: [what is the kit on * worth altogether]
  borrower:
    headings: [Borrower, Checked Out To, user_name, Signed For By]
    values: person
    called: [borrower, user, hirer]
    ask: [who took @, who signed for @, who was @ lent to, who borrowed the kit on @]
    is: ["went/go to #", "were signed for by #", "were taken by #"]
  department:
    headings: [Department, borrower_dept, Faculty, Unit]
    values: [Film Studies, Geography, Physics, Estates, Music, Architecture, Journalism, Archaeology, Drama]
    belongs: borrower
    before: true
    called: [department, faculty, school, team]
    ask: [where does the borrower on @ work, which team took @, what faculty is @ for, which group is using @]
    is: ["went/go to someone in #", "are for the # team", "were taken by # people"]
  issuer:
    headings: [Issued By, staff_out, Handed Out By, Technician]
    values: person
    called: [issuer, technician, issuing staff member]
    ask: [who handed out @, who was on the desk for @, who gave out the kit on @, who let @ go out]
    is: ["were handed out by #", "were issued by #", "were given out by #"]
  out:
    headings: [Date Out, checked_out, Loan Start, From]
    values: date 2022 2025
    called: [date out, checkout date, start date, pickup date]
    ask: [when did @ go out, when was @ picked up, when did @ begin, what day was @ collected]
    is: ["went/go out ~", "were picked up ~", "began/begin ~"]
    more: ["went/go out later than #"]
    less: ["went/go out earlier than #"]
    most: [latest, most recent]
    least: [earliest, oldest]
  due:
    headings: [Due Back, due_date, Expected Return, Return By]
    values: date 2022 2026
    called: [due date, deadline, expected return]
    ask: [when is @ meant to be back, until when can they keep @, when does @ run out, when are we expecting @ back]
    is: ["are due ~", "are expected back ~", "should be back ~"]
    more: ["are due later than #"]
    less: ["are due sooner than #"]
    most: [=are due last]
    least: [=are due soonest]
  back:
    headings: [Date Returned, checked_in, Actual Return, Date In]
    values: date 2022 2026
    called: [return date, check-in date, date returned]
    ask: [when did @ come back, when was @ handed in, what day did we get @ back, when was @ dropped off]
    is: ["came/come back ~", "were handed in ~", "were brought back ~"]
    is_not: [are still out, are outstanding, are not back yet]
    more: ["came/come back later than #"]
    less: ["came/come back earlier than #"]
    most: [most recently returned]
    least: [=came/come back first]
  state_out:
    headings: [Condition Out, cond_at_issue, State When Lent, conditionBefore]
    values: [New, Good, Fair, Worn, Scratched, Damaged]
    twin: state_in
    either: ["were # going out or coming back", "were marked # at either end"]
    called: [condition out, condition at pickup, starting condition]
    ask: [what shape was @ in when it left, how did the kit on @ look at pickup, what state did @ go out in, how was @ when we handed it over]
    is: ["went/go out in # condition", "were # at pickup", "left/leave here #"]
  state_in:
    headings: [Condition In, cond_at_return, State When Returned, conditionAfter]
    values: [New, Good, Fair, Worn, Scratched, Damaged]
    called: [condition in, condition on return, return condition]
    ask: [what shape did @ come back in, how did the kit on @ look afterwards, what state was @ returned in, how was @ when we got it back]
    is: ["came/come back #", "were # on return", "were brought back in # condition"]
  extras:
    headings: [Accessories, extras_incl, Included Parts, addOns]
    values: [Charger, Carry Case=case, Spare Battery, Memory Card, Extension Lead, Manual, Strap, Remote]
    many: true
    called: [accessories, extras, add-ons]
    ask: [what came with @, what else went out with @, what bits were included in @, what was packed along with @]
    is: ["came/come with a #", "include a #", "went/go out with a #"]
  deposit:
    headings: [Deposit, deposit_amt, Security Held, Bond ($)]
    values: number 0 400 $
    called: [deposit, bond, security]
    ask: [how much was put down for @, what are we holding against @, what did they leave as security on @, what was the refundable amount on @]
    is: ["had/have ~ put down", "were secured with ~", "carry a bond of ~"]
    more: ["had/have more put down than #"]
    less: ["had/have less put down than #"]
    most: [=have the biggest deposit]
    least: [=have the smallest deposit]
    total: [how much was put down on *]
  fee:
    headings: [Hire Fee, rental_charge, Fee Charged, hireCost]
    values: number 0 180 $
    called: [hire fee, charge, rental cost, fee]
    ask: [what did we charge for @, how much did @ cost the borrower, what did @ earn us, what was the price of @]
    is: ["were charged at ~", "brought/bring in ~", "earned/earn us ~"]
    more: ["brought/bring in more than #"]
    less: ["were cheaper than #"]
    most: [most expensive, =brought/bring in the most]
    least: [cheapest]
    total: [what did we charge for * in all, how much did * bring in]
  offsite:
    headings: [Off Site, off_campus, "Leaving premises?", isOffsite]
    values: flag
    before: [off-site, off-campus]
    called: [off-site flag, off-campus use, off-site use]
    is: [went/go off site, left/leave the premises, were taken off campus]
    is_not: [stayed/stay on site, were kept on campus]
absent:
  - what brand is the kit on @
  - who checked @ back in
  - when was @ reserved
  - what was the late fine on @
  - was the deposit on @ refunded
  - when was the item on @ bought
  - what project was @ for
  - what is the phone number of the borrower on @
  - which item is the heaviest
  - what did repairs cost after @
questions:
  - "when's {borrower} meant to bring the {item} back | list due"
  - "who handed out {loan} | list issuer"
  - "what shape was {loan} in when it came back? | list state_in"
  - "And going out, what condition was {loan} in | list state_out"
  - "how much did {borrower} put down for the {item} | list deposit"
  - "barcode of the {item} | list tag"
  - "what else was in the bag with {loan} (accessories) | list extras"
  - "day we actually got {tag} back from {borrower} | list back"
  - "what has {borrower} borrowed | list item"
  - "who brought a {item} back {state_in: damaged} | list borrower"
  - "I'm on the desk on {due day}. What kit is due in? | list item"
  - "{item: drones} taken {offsite yes: off campus}: by whom | list borrower"
  - "Pull the slip numbers for everything {issuer} issued. | list loan"
  - "which loans were marked {state_out either} either going out or coming back | list loan"
  - "how many times did the {item} go out in {out year} | count"
  - "how many {item: laptop} loans to {department} | count"
  - "checkouts on {out day}, how many | count"
  - "number of hires that included a {extras} | count"
  - "how many went out {state_out: good} and came back {state_in: scratched} | count"
  - "how often has {borrower} signed something out | count"
  - "count loans of {item: cameras} or {or item: tripods} | count"
  - "how many sign-outs has a {back filled: return date} entered | count"
  - "who's had kit worth over ${value >} | list borrower"
  - "items picked up between {out >= day} and {out <= day} | list item"
  - "loans due by {due <= day} that only came back after {back > day} | list loan"
  - "how many hires had less than {deposit <} dollars put down | count"
  - "what's {back empty: still out} | list item"
  - "who in {department} hasn't {back empty: returned} their {item} | list borrower"
  - "how many loans never went {offsite no: off site} | count"
  - "apart from {department !=}, which teams borrow {item: projectors} | list department"
  - "loans with no {deposit empty: deposit} recorded | list loan"
  - "what gets borrowed most | top item by count"
  - "who had the {item} last | top borrower by out"
  - "our most valuable bit of kit | top item by value"
  - "lowest fee we ever charged for a {item} | min fee"
  - "{top} departments by total hire charges | top department by sum fee"
  - "of the things {back empty: not back yet}, which was due first | bottom item by due"
  - "how much are we holding in deposits on loans that are {back empty: still out} | sum deposit"
  - "average charge for {item: generators} | average fee"
  - "how many different people have used the {item} | distinct borrower"
  - "loans per technician please | each issuer by count"
  - "has {borrower} ever had the {item} | yesno"
  - "did {loan} come with a {extras} | yesno"
  - "Did anything come back {state_in: damaged} in {back month}? | yesno"
  - "why was {loan} returned so late | cannot"
