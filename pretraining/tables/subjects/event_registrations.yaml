tables: [registrations, attendee_list, summit_signups, Delegates 2025, Registration Form (Responses)]
rows: [attendee/attendees, registrant/registrants, delegate/delegates, participant/participants, person/people, registration/registrations]
who: true
columns:
  name:
    headings: [Attendee, Full Name, registrant_name, Name on Badge, "What is your name?"]
    values: person
    called: [name, attendee name, badge name]
  confirmation:
    headings: [Confirmation No, "Order #", reg_id, ticketRef]
    values: code REG-99999
    called: [confirmation number, order number, booking reference, registration id]
    ask: [what reference was @ given, what should @ quote at the desk, which order is @ on, what is the booking for @ filed under]
    is: ["have the reference #", "are on order #", "were confirmed as #"]
  organisation:
    headings: [Organisation, Company, affiliation, org_name, "Where do you work?"]
    values: company
    before: true
    called: [organisation, company, employer, affiliation]
    ask: [who does @ work for, where does @ work, who is @ representing, which firm sent @]
    is: ["work for #", "represent #", "are with #", "were sent by #"]
  sector:
    headings: [Sector, Industry, org_type, companyIndustry]
    values: [Education, Healthcare=health, Government=public sector, Technology=tech, Charity=nonprofit, Banking, Retail, Media]
    belongs: organisation
    before: true
    called: [sector, industry, line of business]
    ask: [what field does @ work in, what business is @ in, what kind of employer does @ have, what line of work is @ in]
    is: ["work in #", "are from the # world", "have an employer in #"]
  country:
    headings: [Country, country_of_residence, Travelling From, Ctry]
    values: country
    called: [country, home country, country of residence]
    ask: [where is @ from, where does @ live, where is @ coming from, where is @ flying in from]
    is: ["come from #", "live in #", "are travelling from #"]
  ticket:
    headings: [Ticket Type, Pass, reg_category, Admission Item]
    values: [Standard=regular, Student, Speaker=presenter, Exhibitor, Sponsor, VIP, Press=journalist, Volunteer, Early Bird]
    before: true
    called: [ticket type, pass, category, badge type]
    ask: [what kind of pass does @ have, what is @ attending as, which badge does @ get, what did @ sign up as]
    is: ["have a # pass", "are attending as #", "signed/sign up as #"]
  registered:
    headings: [Registration Date, Timestamp, signed_up, Order Date]
    values: date 2024 2025
    called: [registration date, sign-up date, order date]
    ask: [when did @ sign up, when did @ book, when did @ fill in the form, when did @ get a ticket]
    is: ["signed/sign up ~", "booked/book ~", "registered/register ~"]
    more: ["signed/sign up later than #"]
    less: ["booked/book earlier than #"]
    most: [newest, =signed/sign up last]
    least: [=signed/sign up first, =booked/book earliest]
  arrival:
    headings: [Arrival Date, arrive_on, Arriving, ARR_DT]
    values: date 2025 2025
    called: [arrival date, arrival, day of arrival]
    ask: [when does @ get here, when is @ coming, what day does @ get in, when should we expect @]
    is: ["arrive ~", "get here ~", "come in ~"]
    more: ["get here later than #"]
    less: ["get here earlier than #"]
    most: [=get here last]
    least: [=get here first]
  departure:
    headings: [Departure Date, depart_on, Leaving, DEP_DT]
    values: date 2025 2025
    called: [departure date, departure, leaving date]
    ask: [when does @ go home, when is @ leaving, until when is @ staying, what day does @ head off]
    is: ["leave ~", "go home ~", "head off ~"]
    more: ["leave later than #"]
    less: ["go home earlier than #"]
    most: [=leave last]
    least: [=go home first]
  sessions:
    headings: [Workshops, sessions_selected, Breakouts, "Which workshops will you attend?"]
    values: [Leadership, Public Speaking, Data Ethics, Fundraising, Design Thinking, Negotiation, Storytelling, Accessibility, Mentoring]
    many: true
    called: [workshops, sessions, breakouts]
    ask: [what is @ going to, which classes did @ pick, what did @ choose from the programme, what will @ sit in on]
    is: ["are going to #", "picked/pick #", "chose/choose #", "are down for #"]
  diet:
    headings: [Dietary Requirements, diet, Special Meal, "Any dietary needs?"]
    values: [Vegetarian=veggie, Vegan, Gluten Free=coeliac, Halal, Kosher, Dairy Free, Pescatarian]
    before: true
    called: [dietary requirement, diet, special meal, food preference]
    ask: [what does @ eat, what meal does @ need, what should catering make for @, what food did @ ask for]
    is: ["eat #", "asked/ask for # food", "want a # meal", "are #"]
    is_not: [have no dietary needs, have no special diet]
  paid:
    headings: [Amount Paid, paid_eur, Payment Received, Total Paid (€)]
    values: number 0 950 €
    called: [amount paid, payment, money received]
    ask: [how much has @ paid, what did @ hand over, what have we had from @, how much did @ spend]
    is: ["paid/pay ~", "spent/spend ~", "handed/hand over ~"]
    more: ["paid/pay more than #"]
    less: ["paid/pay less than #"]
    most: [highest paying, =paid/pay the most]
    least: [=paid/pay the least]
    total: [how much have we taken from *, what did * pay altogether]
  owed:
    headings: [Balance Due, amt_outstanding, Still to Pay, balanceEUR]
    values: number 0 600 €
    called: [balance, amount due, outstanding amount, debt]
    ask: [how much does @ owe, what is left for @ to pay, what do we still need from @, how far short is @]
    is: ["owe ~", "have ~ left to pay", "are ~ short"]
    more: ["owe more than #"]
    less: ["owe less than #"]
    most: [=owe the most]
    least: [=owe the least]
    total: [how much do * owe between them, what is left to collect from *]
  guests:
    headings: [Guests, plus_ones, Accompanying Persons, numGuests]
    values: number 0 4
    called: [guests, plus-ones, companions]
    ask: [how many people is @ bringing, how many others come with @, how many extra seats does @ need, how many is @ bringing along]
    is: ["bring ~ guests", "are coming with ~ others", "want ~ extra seats"]
    more: ["bring more people than #"]
    less: ["bring fewer people than #"]
    most: [=bring the most people]
    least: [=bring the fewest people]
    total: [how many guests are * bringing in all]
  promo:
    headings: [Promo Code, discount_code, Voucher, couponUsed]
    values: [SAVE20, EARLY10, PARTNER, FRIEND15, ALUMNI, TEAM5, LAUNCH]
    called: [promo code, discount code, voucher, coupon]
    ask: [what code did @ use, which offer did @ take up, what voucher did @ enter, which deal did @ book with]
    is: ["used/use #", "booked/book with the code #", "entered/enter #"]
    is_not: [have no voucher, booked/book without a code]
  checked:
    headings: [Checked In, attended, "Badge Collected?", is_present]
    values: flag
    before: [checked-in]
    called: [check-in status, attendance, check-in]
    is: [checked/check in, turned/turn up, showed/show up, collected/collect their badge]
    is_not: [stayed/stay away, were no-shows]
absent:
  - what is @'s job title
  - which hotel is @ staying at
  - what t-shirt size is @
  - how did @ pay
  - when did @ pay
  - what are the names of @'s guests
  - how much was refunded to @
  - which table is @ seated at
  - how did @ hear about the event
  - who gave the best feedback score
questions:
  - "who's {name} with, which company | list organisation"
  - "{name} has lost their email, what's the booking ref? | list confirmation"
  - "how many guests is {name} bringing | list guests"
  - "what does {name} still owe us | list owed"
  - "when's {name} heading home | list departure"
  - "whose order is {confirmation} | list name"
  - "meal for {name}? | list diet"
  - "when does the {ticket: speaker} from {organisation} get in | list arrival"
  - "which {ticket: journalists} are coming | list name"
  - "Give me the register for the {sessions} workshop. | list name"
  - "I'm sorting out airport pickups: {ticket: VIPs} arriving on {arrival day} | list name"
  - "what firms are the {ticket: exhibitors} from | list organisation"
  - "anyone who has a {diet filled: dietary requirement} listed, names pls | list name"
  - "from {country} or {or country}, and going to {sessions}. Who? | list name"
  - "how many {diet: vegans} | count"
  - "how many {ticket: students} {checked yes: turned up} | count"
  - "no. of sign-ups in {registered month} | count"
  - "how many delegates is {organisation} sending | count"
  - "number of people that used {promo} | count"
  - "the caterer needs a figure for {diet: veggies} among the {ticket: volunteers} | count"
  - "how many picked both {sessions} and {sessions} | count"
  - "how many registrations so far | count"
  - "who owes more than €{owed >} | list name"
  - "people getting here before {arrival < day} and leaving after {departure > day} | list name"
  - "how many paid between {paid >=} and {paid <=} euros | count"
  - "{ticket: sponsors} bringing at least {guests >=} guests | list name"
  - "which {ticket: presenters} haven't {checked no: checked in} | list name"
  - "how many come from outside {country !=} | count"
  - "count those who booked without a {promo empty: voucher} | count"
  - "whose {departure empty: leaving date} is not filled in | list name"
  - "everybody from {organisation} bar the {ticket !=: exhibitors} | list name"
  - "who was first to sign up | bottom name by registered"
  - "which country sends the most people | top country by count"
  - "{top} biggest debtors | top name by owed"
  - "what's the most any {ticket: student} paid | max paid"
  - "which kind of pass has brought in most money in total | top ticket by sum paid"
  - "who leaves later, {name} or {or name} | top name by departure"
  - "how many guests are the {ticket: VIPs} bringing between them | sum guests"
  - "takings from {sector} people who booked since {registered >= month} | sum paid"
  - "how many countries are represented | distinct country"
  - "what does a {ticket} ticket holder pay on average | average paid"
  - "did {name} {checked yes: show up} | yesno"
  - "have we any {ticket: speakers} from {country} | yesno"
  - "is {name} down for {sessions}? | yesno"
  - "why are so few people coming from {country} | cannot"
