tables: [staff, employees, hr_export, people, headcount 2024]
rows: [employee/employees, person/people, staff member/staff, colleague/colleagues]
who: true
columns:
  name:
    headings: [Name, Employee, Full Name, emp_name, Employee Name]
    values: person
    called: [name]
  id:
    headings: [Employee ID, EmpNo, staff_id, Badge, ID]
    values: code E9999
    called: [id, employee number, badge number, staff id]
    is: ["have the id #", "have badge #"]
  department:
    headings: [Department, Dept, team, Division, business_unit]
    values: [Sales, Marketing, Engineering, Finance, Legal, HR=human resources, Customer Support, IT, Operations]
    called: [department, team, dept, division]
    ask: [where does @ work, which part of the company is @ in, what group does @ belong to]
    is: ["work in #", "are in #", "are on the # team", "belong to #", "work for the # department"]
    before: true
  role:
    headings: [Job Title, Role, position, title]
    values: [Analyst, Engineer, Senior Engineer, Manager, Director, Intern, Accountant, Designer, Recruiter]
    called: [job title, role, job, position]
    ask: [what does @ do, what does @ work as, what is @ employed as]
    is: ["work as a #", "are employed as #", "have the title #"]
  office:
    headings: [Office, Location, site, Work City]
    values: city
    called: [office, location, city, site]
    ask: [where is @ based, where does @ sit, which city does @ work from]
    is: ["are based in #", "work in #", "work out of #", "sit in the # office", "are in #"]
    before: true
  manager:
    headings: [Manager, Reports To, supervisor, line_manager]
    values: person
    called: [manager, boss, supervisor]
    ask: [who does @ report to, who manages @, who is @ working under]
    is: ["report to #", "are managed by #", "work under #"]
    is_not: [report to nobody, have no manager]
  salary:
    headings: [Salary, Annual Pay, base_salary, Comp (USD), Gross]
    values: number 28000 160000 $
    called: [salary, pay, compensation, wage]
    ask: [how much does @ earn, what do we pay @, what does @ make a year, what is @ on]
    is: ["earn ~", "make ~", "are paid ~", "make ~ a year"]
    more: ["are better paid than #", "earn more than #"]
    less: ["earn less than #"]
    most: [best paid, highest paid, top earning, =earn the most, =make the most money]
    least: [lowest paid, worst paid, =earn the least]
    total: [what do * earn in total, how much do we pay * altogether, what is the payroll for *]
  bonus:
    headings: [Bonus, bonus_amt, Last Bonus]
    values: number 0 15000 $
    called: [bonus]
    is: ["got/get a bonus of ~"]
    most: [=got/get the biggest bonus]
  age:
    headings: [Age, age_years]
    values: number 19 66
    called: [age]
    ask: [how old is @]
    is: ["are aged ~", "are ~", "are ~ years old"]
    more: ["are older than #"]
    less: ["are younger than #"]
    most: [oldest, eldest]
    least: [youngest]
  gender:
    headings: [Gender, Sex]
    values: [Female=women=woman, Male=men=man]
    called: [gender, sex]
    ask: [is @ a man or a woman]
    is: ["are #"]
    before: true
  hired:
    headings: [Start Date, Hire Date, joined, date_hired, Started]
    values: date 2005 2025
    called: [start date, hire date, first day]
    ask: [when did @ start, when did we hire @, since when has @ been with us, when did @ join the company]
    is: ["joined/join ~", "started/start ~", "were hired ~", "came/come on board ~"]
    more: ["started/start later than #"]
    less: ["joined/join earlier than #"]
    most: [newest, most recently hired, =joined/join last]
    least: [longest serving, =were hired first, =have been here the longest]
  left:
    headings: [End Date, Termination Date, left_on, Leaving Date]
    values: date 2018 2026
    called: [end date, leaving date, last day]
    ask: [when did @ leave, when did @ quit]
    is: ["left/leave ~", "resigned/resign ~"]
    is_not: [are still with us, have not left]
    most: [=left/leave most recently]
  remote:
    headings: [Remote, is_remote, WFH, "Remote?"]
    values: flag
    called: [remote status]
    is: [work remotely, are remote, work from home]
    is_not: [work on site]
    before: [remote]
  skills:
    headings: [Skills, skill_tags, Expertise]
    values: [Python, SQL, Excel, Spanish, Negotiation, Java, First Aid, Photoshop]
    many: true
    called: [skills, expertise]
    ask: [what is @ good at, what can @ do]
    is: ["know #", "are skilled in #", "have # skills"]
  email:
    headings: [Email, E-mail, work_email]
    values: email
    called: [email, email address]
    ask: [how do I write to @, where can I mail @]
  phone:
    headings: [Phone, Tel, mobile]
    values: phone
    called: [phone number, number, phone]
    ask: [how can I call @, what number do I reach @ on]
absent:
  - where does @ live
  - when is @'s birthday
  - how many vacation days does @ have left
  - what is @'s home address
  - what was @'s previous salary
  - which university did @ go to
  - what's the average commute
  - who has the most sick days
questions:
  - "who's {name}'s boss again? | list manager"
  - "I'm doing the budget, what does {department} cost us in salaries? | sum salary"
  - "headcount in {office} | count"
  - "{department}, {office}: how many | count"
  - "anyone in {department} making more than {salary >}? who? | list name"
  - "do we have anybody in {office} who knows {skills} | yesno"
  - "which team is the biggest | top department by count"
  - "which office pays best on average? | top office by average salary"
  - "where does most of the payroll go, by department | top department by sum salary"
  - "break the headcount down by office | each office by count"
  - "{top} highest earners outside {department !=} | top name by salary"
  - "who is the {nth} oldest person here | top name by age"
  - "what does the youngest person do | bottom role by age"
  - "how many {gender: women} joined in {hired year}? | count"
  - "new starters since {hired >= month} | list name"
  - "who doesn't have an {email empty: email} on file | list name"
  - "how many people in {department} don't {remote no: work from home} | count"
  - "what percentage of us are {remote yes: remote} | share"
  - "everyone in {office} or {or office} aged {age >=} to {age <=} | list name"
  - "who earns more, {name} or {or name}? | top name by salary"
  - "how much older is {name} than {or name} | difference age"
  - "typical age in {department}, I mean the median | median age"
  - "how many cities are we in | distinct office"
  - "whose name starts with {name starts} | list name"
  - "who is {id} | list name"
  - "how many people in {department} have a company car | missing"
  - "should we promote {name}? | cannot"
  - "who joined last month | cannot"
  - "give {name} a raise | cannot"
