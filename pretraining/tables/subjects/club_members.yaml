tables: [club_members, membership roll, members_2025, subs list, club register]
rows: [member/members, person/people, club member/club members]
who: true
columns:
  given:
    headings: [First Name, Forename, first_name, FNAME]
    values: given
    called: [first name, forename]
    is: ["have the first name #", "are called #"]
  family:
    headings: [Surname, Last Name, last_name, LNAME]
    values: family
    called: [surname, last name]
    is: ["have the surname #", "are from the # family"]
  number:
    headings: [Member No, Card No, memb_id, MBR]
    values: code M9999
    called: [membership number, card number, member id]
    ask: [what's printed on the card of @, what does @ swipe in with, what number did we issue @]
    is: ["hold card #", "have membership number #"]
  tier:
    headings: [Membership Type, Category, tier, MEMB_CLS]
    values: [Full, Junior, Student, Social, Life, Family, Off-Peak, Honorary]
    called: [membership type, category, tier]
    ask: [what kind of member is @, what plan is @ on, what did @ sign up as]
    is: ["have # membership", "are on the # plan"]
    before: true
  sections:
    headings: [Sections, Activities, sports, SECT]
    values: [Tennis, Squash, Bowls, Cricket, Table Tennis=ping pong, Bridge, Running, Croquet, Badminton]
    many: true
    called: [sections, activities, sports]
    ask: [what does @ play, what does @ come to the club for, what is @ involved in]
    is: ["do #", "take part in #", "are in the # section"]
  age:
    headings: [Age, age_yrs, Age at 1 Jan, AGE]
    values: number 8 91
    called: [age, years of age]
    ask: [how old is @, what age has @ reached, how many years old is @]
    is: ["are aged ~", "are ~ years of age"]
    more: ["are older than #"]
    less: ["are younger than #"]
    most: [oldest]
    least: [youngest]
  joined:
    headings: [Joined, Member Since, join_date, ELECTED]
    values: date 1995 2025
    called: [joining date, join date]
    ask: [when did @ sign up, since when has @ belonged, when was @ elected to the club]
    is: ["joined/join ~", "signed/sign up ~"]
    more: ["joined/join later than #"]
    less: ["have been members longer than #"]
    most: [newest]
    least: [longest standing]
  renewal:
    headings: [Renewal Date, Expires, renew_on, EXP_DT]
    values: date 2025 2027
    called: [renewal date, expiry date]
    ask: [when does the membership of @ run out, when must @ pay again, until when is @ covered]
    is: ["renew ~", "are up for renewal ~"]
    more: ["renew later than #"]
    less: ["run out sooner than #"]
    most: [=renew last]
    least: [=are first up for renewal]
  subs:
    headings: [Annual Subs, Dues, annual_fee, SUB_AMT]
    values: number 20 650 £
    called: [subs, dues, annual fee, subscription]
    ask: [what does @ pay a year, what does it cost @ to belong, how much do we bill @ annually]
    is: ["pay ~ a year", "have subs of ~"]
    more: ["pay higher subs than #"]
    less: ["pay lower dues than #"]
    most: [=pay the highest subs]
    least: [=pay the lowest dues]
    total: [what do * bring in each year, how much do we collect in dues from *]
  tab:
    headings: [Bar Tab, Bar Balance, bar_owed, TAB]
    values: number 0.00 180.00 £
    called: [bar tab, bar bill, slate]
    ask: [what has @ run up at the bar, what's on the slate for @, how much does @ owe for drinks]
    is: ["owe the bar ~", "have a tab of ~"]
    more: ["owe the bar more than #"]
    less: ["have a smaller tab than #"]
    most: [=owe the bar the most]
    least: [=have the smallest tab]
    total: [what do * owe the bar between them]
  proposer:
    headings: [Proposer, Proposed By, sponsor, PROP]
    values: person
    twin: seconder
    either: ["were proposed or seconded by #", "had/have the backing of #"]
    called: [proposer, sponsor]
    ask: [who put @ forward, who nominated @, who introduced @ to the club]
    is: ["were proposed by #", "were put forward by #"]
  seconder:
    headings: [Seconder, Seconded By, second_sponsor, SECND]
    values: person
    called: [seconder, second sponsor]
    ask: [who seconded @, who backed up the nomination of @, whose was the second signature for @]
    is: ["were seconded by #", "have # as seconder"]
  committee:
    headings: [Committee, on_committee, "Officer?", CTTE]
    values: flag
    called: [committee status, committee membership]
    ask: [is @ on or off the committee, is @ an officer or an ordinary member, what's the committee status of @]
    is: [are on the committee, sit on the committee]
    is_not: [hold no office]
    before: [committee]
  email:
    headings: [Email, E-mail Address, contact_email, EML]
    values: email
    called: [email, email address]
    ask: [where do I send the newsletter for @, how do I message @, what inbox does @ use]
    is: ["use the address #", "get mail at #"]
absent:
  - what joining fee did @ pay
  - when did @ last visit the club
  - what's the locker number of @
  - what were the subs for @ last year
  - what is the phone number of @
  - what membership type was @ on before
  - who has @ brought as a guest
  - where does @ live
  - what's the handicap of @
  - who has won the most trophies
  - how does @ pay, card or direct debit
  - who is next of kin for @
questions:
  - "{given} {family} has lost their card, what was the number | list number"
  - "when's {given} {family} due to renew | list renewal"
  - "bar tab {family} | list tab"
  - "Who was it that proposed {given} {family}? | list proposer"
  - "email for {given} from the {sections} section | list email"
  - "card {number} was handed in - surname? | list family"
  - "what category is {given} on | list tier"
  - "how much a year is {given} {family} paying | list subs"
  - "what's {given}'s last name, plays {sections} | list family"
  - "emails of everyone in {sections}, the courts are shut tomorrow | list email"
  - "who sits on the {committee yes: committee} | list given"
  - "{tier: junior} members doing {sections} | list given"
  - "renewals falling in {renewal month} | list given"
  - "whom has {proposer either} proposed or seconded | list given"
  - "surnames of our {tier: life} and {or tier: honorary} members | list family"
  - "how strong is the {sections} section, numbers wise | count"
  - "{tier: student} memberships, how many | count"
  - "for the AGM: new members in {joined year} came to how many? | count"
  - "how many do {sections} as well as {sections} | count"
  - "how many have we under the age of {age <} | count"
  - "how many people has {proposer} put forward | count"
  - "how many {tier: full} members are {age >=} or older | count"
  - "how many of the {committee yes: committee} play {sections} | count"
  - "tabs above £{tab >}, I'll have a word with them | list given"
  - "vets team needs {sections} players between {age >=} and {age <=} | list given"
  - "long service badges: who joined before {joined < year} | list given"
  - "send reminders to whom? emails where renewal is on or before {renewal <= day} | list email"
  - "who's paying less than {subs <} in dues | list given"
  - "who'll need the newsletter posting because there's no {email empty: email} | list given"
  - "voting strength, that's everybody except {tier !=: juniors}, as a number | count"
  - "{sections} people who are not on the {committee no: committee} | list given"
  - "applications that never got a {seconder empty: seconder} | list given"
  - "{tier: social} members who don't do {sections !=: bridge} | list given"
  - "who's been a member the longest | bottom given by joined"
  - "name and shame the {top} biggest bar bills | top given by tab"
  - "which membership type brings in the most dues | top tier by sum subs"
  - "who has proposed more people than anyone | top proposer by count"
  - "baby of the {committee yes: committee}, the youngest I mean | bottom given by age"
  - "least popular category | bottom tier by count"
  - "annual subs income? | sum subs"
  - "what does the {sections} lot owe the bar in total | sum tab"
  - "average age of people who joined since {joined >= year} | average age"
  - "steepest sub any {tier} member pays | max subs"
  - "how many membership categories are in use | distinct tier"
  - "is {given} {family} a {tier} member | yesno"
  - "have we got anyone by the name of {family} | yesno"
  - "does anyone on the {committee yes: committee} owe the bar over £{tab >} | yesno"
  - "what share of the membership is over {age >} | share"
  - "which {sections} players have a coaching certificate | missing"
  - "whose membership expires in the next fortnight | cannot"
