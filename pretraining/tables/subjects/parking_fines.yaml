tables: [parking_citations, Parking Violations Issued, PCNs, parking tickets 2024, fines_export]
rows: [ticket/tickets, citation/citations, parking ticket/parking tickets, notice/notices, penalty notice/penalty notices]
events: true
columns:
  ticket:
    headings: [Ticket Number, Summons Number, citation_no, PCN, noticeId]
    values: code PK9999999
    called: [ticket number, citation number, notice number, reference]
    ask: [what number is on @, what reference do I quote for @, how is @ numbered, what is @ filed under]
    is: ["have the number #", "are filed under #", "carry the reference #"]
  issued:
    headings: [Issue Date, date_of_infraction, ISSUE_DT, Date of Contravention, issuedOn]
    values: date 2020 2025
    called: [issue date, ticket date, date issued]
    ask: [when was @ written, when did they get @, what day was @ handed out, when was @ put on the windscreen]
    is: ["were issued ~", "were written ~", "were handed out ~", "were given ~"]
    more: ["were written later than #"]
    less: ["were handed out earlier than #"]
    most: [newest, most recent, =were written last]
    least: [oldest, earliest]
  due:
    headings: [Due Date, pay_by, DUE_DT, Payment Deadline]
    values: date 2020 2026
    called: [due date, deadline, pay-by date]
    ask: [when does @ have to be paid, by when must they pay @, how long do they have to settle @, what's the last day to pay @]
    is: ["are due ~", "must be paid ~", "fall due ~"]
    more: ["are due later than #"]
    less: ["are due sooner than #"]
    most: [=are due last]
    least: [=are due first, =have the earliest deadline]
  paid_on:
    headings: [Date Paid, payment_date, PAID_DT, Settled On, paidAt]
    values: date 2020 2026
    called: [payment date, date paid, settlement date]
    ask: [when was @ settled, when did the money for @ come in, when did they pay @, what day did @ get paid off]
    is: ["were paid ~", "were settled ~", "got/get paid off ~"]
    is_not: [are still unpaid, have not been settled]
    more: ["were paid later than #"]
    less: ["were settled earlier than #"]
    most: [most recently paid]
    least: [=were settled first]
  plate:
    headings: [Plate, Plate ID, VRM, license_plate, Registration]
    values: code AB99CDE
    called: [plate, number plate, registration, licence plate, reg]
    ask: [what's the reg on @, what tag number got @, which registration is @ against, what were the plates on @]
    is: ["went/go to plate #", "are against #", "were given to the car registered #"]
  state:
    headings: [Plate State, Registration State, rp_state_plate, ST]
    values: state
    called: [plate state, state, state of registration]
    ask: [where is the car on @ registered, which state is the car on @ from, where does the vehicle on @ come from, what state are the tags on @ from]
    is: ["went/go to cars from #", "have # plates", "are for vehicles registered in #"]
  make:
    headings: [Make, Vehicle Make, veh_make, MFR, vehicleBrand]
    values: [Toyota, Ford, Honda, BMW, Volkswagen=VW, Chevrolet=Chevy, Nissan, Tesla, Audi, Mercedes-Benz=Merc, Kia, Jeep]
    called: [make, car brand, manufacturer, brand]
    ask: [what kind of car got @, what were they driving on @, who makes the car on @, what brand of vehicle is @ for]
    is: ["went/go to a #", "were put on a #", "are for # cars"]
    before: true
  violation:
    headings: [Violation, Violation Description, infraction_desc, Contravention, VIOL_DESC]
    values: [Expired Meter=meter ran out, Street Cleaning=street sweeping, Double Parking=double parked, Fire Hydrant=hydrant, Disabled Bay=handicapped space, Bus Lane, Loading Zone, No Permit, Blocking Driveway, Red Zone]
    called: [offence, violation type, reason, infraction, contravention]
    ask: [what was @ for, what did the driver do wrong on @, which rule was broken on @, what did they get @ for]
    is: ["were for #", "were written for #", "cite #"]
    before: true
  code:
    headings: [Violation Code, infraction_code, VIOL_CD, contraventionCode]
    values: code V99
    belongs: violation
    called: [violation code, offence code, infraction code]
    ask: [how is the offence on @ coded, which code was @ written under, what code goes with @, what code did the warden put on @]
    is: ["have code #", "were written under code #", "are coded #"]
  street:
    headings: [Street, Location, street_name, LOC_DESC, Where the vehicle was parked]
    values: [Main Street, Broadway, Market Street, Queen Street, Ocean Avenue, Elm Road, Harbour Way, College Avenue, Castle Lane, Union Square, King Street]
    called: [street, road, location, spot]
    ask: [where was the car parked for @, where was @ written, which road did they get @ on, where did they leave the car for @]
    is: ["were written on #", "were for parking on #", "were handed out along #"]
    before: true
  warden:
    headings: [Officer, Issuing Officer, issuer_name, Warden, CEO_NAME]
    values: person
    called: [warden, officer, attendant, issuer]
    ask: [who wrote @, who gave out @, who booked the car on @, who issued @]
    is: ["were written by #", "were issued by #", "came/come from #"]
  fine:
    headings: [Fine Amount, set_fine_amount, FINE_AMT, Fine ($), baseFine]
    values: number 25 420 $
    called: [fine, fine amount, charge, face value]
    ask: [how much is @, how much was the driver fined on @, what did @ cost, how much were they charged for @]
    is: ["cost ~", "carry a fine of ~", "were written for ~", "charge ~"]
    more: ["cost more than #", "are steeper than #"]
    less: ["are cheaper than #"]
    most: [most expensive, steepest, =carry the biggest fine]
    least: [cheapest, =carry the smallest fine]
    total: [how much were drivers fined on *, what do the fines on * add up to]
  late:
    headings: [Late Fee, late_penalty, LATE_AMT, Surcharge ($)]
    values: number 0 90 $
    called: [late fee, surcharge, late charge]
    ask: [how much extra was added to @, what did paying late add to @, how much was tacked on to @, what's the extra for missing the deadline on @]
    is: ["have a late fee of ~", "had/have ~ added for lateness", "picked/pick up a surcharge of ~"]
    more: ["have a bigger surcharge than #"]
    less: ["have a smaller late fee than #"]
    most: [=had/have the most added for lateness]
    least: [=have the smallest surcharge]
    total: [how much was added to * for paying late]
  balance:
    headings: [Amount Due, balance, OUTSTANDING_AMT, Balance Owing, amountOwed]
    values: number 0 500 $
    called: [balance, amount owed, amount outstanding, debt]
    ask: [how much is still owed on @, what's left to pay on @, how much do they owe for @, what remains on @]
    is: ["have ~ left to pay", "have ~ outstanding", "have ~ still owing"]
    more: ["have more left to pay than #"]
    less: ["have less owing than #"]
    most: [=have the most left to pay]
    least: [=have the least owing]
    total: [how much are we still owed on *, what is left to collect on *]
  towed:
    headings: [Towed, vehicle_removed, TOW_IND, "Impounded?"]
    values: flag
    called: [tow status, tow flag, impound status]
    ask: [was the car on @ towed or not, did they take the car away for @ or leave it, did @ end at the pound or not, was the vehicle on @ removed or not]
    is: [ended/end in a tow, got/get the car taken away, led/lead to an impound]
    before: [towed]
  appealed:
    headings: [Appealed, contested, is_disputed, "Challenged?"]
    values: flag
    called: [appeal status, appeal flag, dispute flag]
    ask: [did the driver fight @ or not, was @ challenged or accepted, is @ under appeal or not, was @ disputed or not]
    is: [were appealed, were challenged, were fought by the driver, are disputed]
    is_not: [went/go unchallenged]
    before: [appealed, contested, disputed]
absent:
  - what colour was the car on @
  - what model is the car on @
  - who owns the car that got @
  - when was @ appealed
  - how much was the towing fee on @
  - what time of day was @ written
  - was @ paid by card or cash
  - how long had the car on @ been parked
  - which tickets have a photo attached
  - which appeals were successful
questions:
  - "what's {ticket} for | list violation"
  - "Driver at the counter, plate {plate}. What's left to pay? | list balance"
  - "last day to pay {ticket}? | list due"
  - "who wrote up the {make} on {street} | list warden"
  - "where was {plate} parked | list street"
  - "when did the money come in for citation {ticket} | list paid_on"
  - "code for {violation} | list code"
  - "how much was {plate} fined on {issued day} | list fine"
  - "plates of cars {towed yes: towed} from {street} | list plate"
  - "give me {warden}'s tickets from {issued month} | list ticket"
  - "which streets get {violation: double parking} tickets | list street"
  - "{make: Teslas} or {or make: Audis} in a {violation: disabled bay}, regs please | list plate"
  - "notices falling due in {due month} | list ticket"
  - "tickets where the plate begins {plate starts} | list ticket"
  - "how many tickets has {plate} had | count"
  - "how many {make: Fords} got ticketed | count"
  - "{street} {violation: expired meter} count | count"
  - "number of fines {warden} handed out on {issued day} | count"
  - "how many were {appealed yes: fought} by drivers with {state} plates | count"
  - "Finance is asking how many got settled in {paid_on year} | count"
  - "how many ${fine} tickets on {street} | count"
  - "what share of citations end in a {towed yes: tow} | share"
  - "who still owes more than ${balance >} (plates) | list plate"
  - "tickets costing from {fine >=} to {fine <=} dollars written by {warden} | list ticket"
  - "how many written before {issued < year} have at least {late >=} in late fees | count"
  - "how much dearer is {ticket} than {or ticket} | difference fine"
  - "which tickets are still {paid_on empty: unpaid} | list ticket"
  - "out of state cars, I mean not {state !=}: how many tickets | count"
  - "how many {violation: hydrant} tickets were never {appealed no: challenged} | count"
  - "any street except {street !=}, total fines | sum fine"
  - "citations with the {make empty: make} left blank | list ticket"
  - "which warden writes the most tickets | top warden by count"
  - "steepest fine we've given on {street} | max fine"
  - "which is the cheapest ticket | bottom ticket by fine"
  - "{top} streets that bring in the most in fines | top street by sum fine"
  - "which plate owes us the most altogether | top plate by sum balance"
  - "what was the most recently written ticket for | top violation by issued"
  - "how much are we still owed on tickets issued in {issued year} | sum balance"
  - "typical charge for {violation: bus lane}, on average | average fine"
  - "how many separate cars did {warden} ticket, by plate | distinct plate"
  - "late fees totalled per offence | each violation by sum late"
  - "was {plate} {towed yes: taken to the pound}? | yesno"
  - "has {ticket} got a {paid_on filled: payment date} | yesno"
  - "did {warden} ticket anybody on {street} in {issued month} | yesno"
  - "why did {warden} ticket my car | cannot"
