tables: [pupils, class list, student_roll, SIMS export, school register]
rows: [pupil/pupils, student/students, child/children, kid/kids]
who: true
columns:
  given:
    headings: [First Name, Forename, first_name, givenName, FNAME]
    values: given
    called: [first name, forename, given name]
    is: ["have the first name #", "are called #"]
  family:
    headings: [Surname, Last Name, last_name, familyName, LNAME]
    values: family
    called: [surname, last name, family name]
    is: ["have the surname #", "belong to the # family"]
  id:
    headings: [Pupil No, UPN, student_id, Adm No, rollNumber]
    values: code P99999
    called: [pupil number, UPN, student id, roll number]
    ask: [what is @ on the system as, which number is on the card of @, what do I put on the exam entry for @]
    is: ["have the pupil number #", "are enrolled as #"]
  grade:
    headings: [Year Group, Grade, yr_grp, NCYear]
    values: number 1 12
    called: [year group, grade, school year]
    ask: [what year is @ in, how far through school is @, which cohort is @ with]
    is: ["are in year #", "are in grade #", "are in a year group ~"]
    more: ["are in a higher year than #"]
    less: ["are in a lower grade than #"]
    most: [most senior]
    least: [most junior]
  house:
    headings: [House, house_name, School House, HSE]
    values: [Austen, Brunel, Curie, Darwin, Mandela, Nightingale, Turing]
    called: [house, school house]
    ask: [who does @ compete for on sports day, which team do the points of @ go to, what was @ sorted into]
    is: ["are in #", "compete for #", "belong to # house"]
    before: true
  tutor:
    headings: [Form Tutor, homeroom_teacher, Class Teacher, TUTOR]
    values: person
    called: [form tutor, class teacher, homeroom teacher]
    ask: [whose class is @ in, who takes the register for @, who teaches @]
    is: ["are taught by #", "are in the class of #", "have # as tutor"]
  born:
    headings: [Date of Birth, DOB, birth_date, Born]
    values: date 2007 2019
    called: [date of birth, birthday, DOB]
    ask: [when was @ born, when is the birthday of @, when do we sing for @]
    is: ["were born ~", "have a date of birth ~"]
    more: ["are younger than #"]
    less: ["are older than #"]
    most: [youngest]
    least: [oldest, eldest]
  gender:
    headings: [Gender, sex, GEN]
    values: [Female=girl, Male=boy]
    called: [gender, sex]
    ask: [is @ a boy or a girl, is @ a he or a she, is @ down as male or female]
    is: ["are #", "are registered as #"]
    before: true
  maths:
    headings: [Maths Score, math, maths_mark, MA_PCT]
    values: number 12 100
    called: [maths score, math mark, numeracy result]
    ask: [how did @ do in maths, how good is @ with numbers, what did @ get on the numeracy test]
    is: ["scored/score ~ in maths", "got/get ~ in math"]
    more: ["are better at maths than #"]
    less: ["did/do worse in maths than #"]
    most: [=came/come top in maths, =are best with numbers]
    least: [=struggle most with maths]
  reading:
    headings: [Reading Score, reading, read_mark, RD_PCT]
    values: number 12 100
    called: [reading score, reading mark, literacy result]
    ask: [how well does @ read, how did @ do in literacy, what did @ get for comprehension]
    is: ["scored/score ~ in reading", "got/get ~ for literacy"]
    more: ["read better than #"]
    less: ["are weaker readers than #"]
    most: [=read best]
    least: [=are weakest at reading]
  absences:
    headings: [Days Absent, absences, abs_days, DaysMissed]
    values: number 0 45
    called: [absences, days absent, days missed]
    ask: [how much school has @ missed, how often has @ been off, how many days was @ away]
    is: ["missed/miss ~ days", "have been off ~ days"]
    more: ["missed/miss more school than #"]
    less: ["were off less than #"]
    most: [most absent, =missed/miss the most school]
    least: [=have the best attendance]
    total: [how many days have * missed between them]
  lates:
    headings: [Times Late, lates, tardies, LATE_CNT]
    values: number 0 30
    called: [lates, tardies, late marks]
    ask: [how often does @ arrive after the bell, how punctual is @, how many times has @ been tardy]
    is: ["were late ~ times", "have ~ tardies"]
    more: ["are late more often than #"]
    less: ["are more punctual than #"]
    most: [least punctual, =are late most often]
    least: [most punctual]
    total: [how many late marks have * collected]
  fsm:
    headings: [Free School Meals, FSM, free_lunch, "FSM Eligible?"]
    values: flag
    called: [free meal status, FSM]
    ask: [does @ pay for lunch or eat free, is @ on free or paid dinners, how is lunch funded for @]
    is: [get free school meals, qualify for free lunch, are on FSM]
    is_not: [pay for their lunch]
    before: [FSM]
  clubs:
    headings: [Clubs, activities, After School Clubs, extracurric]
    values: [Chess, Football=soccer, Choir, Drama, Coding, Netball, Debating, Art Club, Swimming, Brass Band]
    many: true
    called: [clubs, activities, extracurriculars]
    ask: [what does @ do after school, what has @ signed up for, what does @ stay behind for]
    is: ["go to #", "do # after school", "are signed up for #"]
    is_not: [do no clubs]
  phone:
    headings: [Parent Phone, guardian_tel, Home Contact No, parentMobile]
    values: phone
    called: [parent phone, home number, contact number]
    ask: [how do I reach the parents of @, what do I ring if @ is ill, how do we call home for @]
    is: ["have # as their home number", "have a parent on #"]
absent:
  - what did @ get in science
  - what is the maths target for @
  - what is the email of the parents of @
  - who taught @ last year
  - what is the middle name of @
  - how many detentions has @ had
  - which bus does @ take
  - what is @ allergic to
  - what language does @ speak at home
  - which locker belongs to @
  - who has the most merit points
  - how many children wear glasses
questions:
  - "{given} {family} has been sick, number for home? | list phone"
  - "whose class is {given} {family} in | list tutor"
  - "surname of the {given} in year {grade} | list family"
  - "{id} dob | list born"
  - "How did {given} {family} get on in the maths test? | list maths"
  - "Found a jumper labelled {family}. What year group is that child in? | list grade"
  - "what does {given} from {house} do after school | list clubs"
  - "how many days has {given} {family} been off | list absences"
  - "reading mark for {tutor}'s {given} | list reading"
  - "first names in {tutor}'s class, I'm making peg labels | list given"
  - "{clubs} is cancelled, get me the parents' numbers | list phone"
  - "who's got a birthday in {born monthname} | list given"
  - "surnames of {house} {gender: girls} in grade {grade} | list family"
  - "UPNs for the {fsm yes: free school meals} return | list id"
  - "which kids have a last name starting {family starts} | list given"
  - "how many in year {grade} | count"
  - "How many {gender: boys} go to {clubs}? | count"
  - "Kitchen's asking: {fsm yes: free lunches} in {tutor}'s form, how many? | count"
  - "how many children called {given} have we got | count"
  - "booking the coach for years {grade} and {or grade}, how many kids | count"
  - "no of pupils born {born year} | count"
  - "how many in {house} hit {maths >=} or more in maths | count"
  - "size of {house} house | count"
  - "Letters go to anyone off more than {absences >} days. Surnames? | list family"
  - "strong in maths (above {maths >}) but reading under {reading <}, who | list given"
  - "born {born >= month} to {born <= month}, ids pls | list id"
  - "does {house} or {or house} read better on average | top house by average reading"
  - "which tutors have a child with {lates >=}+ lates | list tutor"
  - "who in year {grade} has no {clubs empty: clubs} down | list given"
  - "We're missing a {phone empty: parent phone} for which surnames? | list family"
  - "how many of {tutor}'s lot don't get {fsm no: free meals} | count"
  - "{clubs} members not in {house !=} | list given"
  - "everyone except year {grade !=}: how many is that | count"
  - "who came top in maths in year {grade} | top given by maths"
  - "Who's the baby of {tutor}'s class, the youngest? | top given by born"
  - "which house has racked up the most lates | top house by sum lates"
  - "surnames of the {top} weakest readers | bottom family by reading"
  - "most popular first name among the {gender: girls} | top given by count"
  - "which teacher has the smallest class | bottom tutor by count"
  - "maths average for {fsm yes: FSM} children in year {grade} | average maths"
  - "school days lost in {house}, in total | sum absences"
  - "What was the best reading mark in {tutor}'s group? | max reading"
  - "how many form tutors does grade {grade} have | distinct tutor"
  - "median tardies for the {gender: boys} | median lates"
  - "is {given} {family} signed up for {clubs} | yesno"
  - "Have we a pupil by the name of {family}? | yesno"
  - "did anyone in year {grade} score below {maths <} in maths | yesno"
  - "% on {fsm yes: free school meals} | share"
  - "numbers in each year group | each grade by count"
  - "whose birthday is it next week | cannot"
