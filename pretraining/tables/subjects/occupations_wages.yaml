tables: [occupations, oes_national, jobs_gender, Earnings by Occupation, occupational outlook]
rows: [occupation/occupations, job/jobs, profession/professions, career/careers, trade/trades]
columns:
  name:
    headings: [Occupation, OCC_TITLE, job_title, Occupation Title, profession]
    values: [Registered Nurses, Electricians, Plumbers, Software Developers, Accountants, Bakers, Cashiers, Truck Drivers, Dentists, Pharmacists, Firefighters, Librarians, Welders, Carpenters, Lawyers, Paralegals, Civil Engineers, Airline Pilots, Chefs, Janitors, Hairdressers, Veterinarians, Actuaries, Graphic Designers, Social Workers, Bus Drivers, Roofers, Bartenders, Translators, Primary Teachers]
    called: [name, job title, occupation title]
  soc:
    headings: [SOC Code, OCC_CODE, ISCO, occupationCode]
    values: code 99-9999
    called: [SOC code, occupation code, classification number]
    ask: [what are @ coded as, which number are @ filed under, how are @ classified numerically, what code do I enter for @]
    is: ["have the code #", "are filed under #", "are coded #"]
  field:
    headings: [Major Group, major_category, Sector, occ_group, Job Family]
    values: [Healthcare=medical, Construction=building, Education=teaching, Computing=tech=IT, Legal=law, Food Service=catering, Transportation=transport, Sales=retail, Finance, Arts and Media=creative]
    called: [field, sector, job family, major group]
    ask: [what line of work are @ in, which field do @ belong to, what are @ grouped under, what area do @ work in]
    is: ["are in #", "fall under #", "belong to the # field"]
    before: true
  union:
    headings: [Main Union, sector_union, Trade Union, UNION_NM]
    values: [Teamsters, SEIU, Unite, Unison, IBEW, AFSCME, UFCW, GMB, Prospect]
    belongs: field
    called: [union, trade union, labour union]
    ask: [who represents @, who bargains for @, which union would @ join, who negotiates on behalf of @]
    is: ["are represented by #", "are organised by #", "have # bargaining for them"]
  education:
    headings: [Typical Education, entry_education, Education Needed, EDU_REQ, Typical education needed for entry]
    values: [High School Diploma=high school, "Bachelor's Degree=bachelor's", "Master's Degree=master's", Doctorate=PhD, Associate Degree, Apprenticeship, Certificate]
    called: [education, qualification, entry requirement, schooling]
    ask: [what do @ need to have studied, how much schooling do @ need, what qualification does it take to join @, what degree do @ need]
    is: ["need a #", "require a #", "can be entered with a #"]
  men:
    headings: [Male Workers, workers_male, Men, EMP_M, menEmployed]
    values: number 800 2900000
    called: [male workers, men, men employed]
    ask: [how many men work as @, how many @ are men, how many guys are @, what's the male headcount for @]
    is: ["employ ~ men", "have ~ male workers", "are done by ~ men"]
    more: ["employ more men than #"]
    less: ["employ fewer men than #"]
    most: [=employ the most men]
    least: [=have the fewest men]
    total: [how many men work in *, what's the male headcount across *]
  women:
    headings: [Female Workers, workers_female, Women, EMP_F, womenEmployed]
    values: number 500 2700000
    called: [female workers, women, women employed]
    ask: [how many women work as @, how many @ are women, how many ladies are @, what's the female headcount for @]
    is: ["employ ~ women", "have ~ female workers", "are done by ~ women"]
    more: ["employ more women than #"]
    less: ["employ fewer women than #"]
    most: [=employ the most women]
    least: [=have the fewest women]
    total: [how many women work in *, what's the female headcount across *]
  annual:
    headings: [Annual Wage, annual_pay, A_WAGE, Typical Salary ($), yearlyEarnings]
    values: number 24000 230000 $
    called: [annual wage, salary, yearly pay, annual earnings]
    ask: [how much do @ make a year, what do @ earn annually, what salary are @ on, what do @ bring home per year]
    is: ["pay ~ a year", "earn ~ annually", "come with a salary of ~"]
    more: ["pay more per year than #"]
    less: ["earn less a year than #"]
    most: [=pay the most per year, =have the best salary]
    least: [=earn the least per year]
  hourly:
    headings: [Hourly Wage, H_WAGE, hourly_rate, Pay per hour ($), wagePerHour]
    values: number 11.50 110.00 $
    called: [hourly wage, hourly rate, pay per hour]
    ask: [what do @ get an hour, how much do @ make per hour, what's the going rate for an hour of @, what are @ paid by the hour]
    is: ["pay ~ an hour", "earn ~ per hour", "make ~ hourly"]
    more: ["pay more an hour than #"]
    less: ["pay less per hour than #"]
    most: [=pay the most per hour]
    least: [=pay the least an hour]
  starting:
    headings: [Starting Salary, entry_wage, ENTRY_PAY, Entry-level pay ($)]
    values: number 18000 120000 $
    called: [starting salary, entry-level pay, beginner pay]
    ask: [what do @ start on, how much do new @ get, what do @ make in their first year, what are beginner @ paid]
    is: ["start on ~", "pay beginners ~", "offer newcomers ~"]
    more: ["pay beginners more than #"]
    less: ["start on less than #"]
    most: [=pay beginners the most]
    least: [=start on the least]
  hours:
    headings: [Weekly Hours, usual_hours, HRS_WK, Hours worked per week]
    values: number 22.0 58.0
    called: [weekly hours, working week, hours]
    ask: [how long is the week for @, how many hours do @ put in, how much do @ work each week, what kind of hours do @ do]
    is: ["work ~ hours a week", "put in ~ hours", "have a week of ~ hours"]
    more: ["work longer hours than #"]
    less: ["have a shorter week than #"]
    most: [=work the longest hours]
    least: [=have the shortest week]
  growth:
    headings: [Projected Growth (%), growth_pct, Employment Change %, OUTLOOK_PCT]
    values: number -18.0 42.0 %
    called: [growth, growth rate, outlook]
    ask: [how fast is demand for @ growing, what's the outlook for @, by what percent are @ expanding, how quickly is work for @ rising]
    is: ["are growing ~ percent", "are expanding by ~ percent", "have an outlook of ~ percent"]
    more: ["are growing faster than #"]
    less: ["are growing more slowly than #"]
    most: [fastest growing]
    least: [slowest growing, =have the worst outlook]
  openings:
    headings: [Annual Openings, vacancies, job_openings, OPEN_CNT]
    values: number 200 480000
    called: [openings, vacancies, open positions]
    ask: [how many vacancies are there for @, how many @ are wanted, how many posts need filling for @, how much hiring is there for @]
    is: ["have ~ vacancies", "are hiring ~ people", "have ~ posts to fill"]
    more: ["have more vacancies than #"]
    less: ["are hiring fewer people than #"]
    most: [=are hiring the most people, =have the most posts to fill]
    least: [=have the fewest vacancies]
    total: [how many posts need filling in *]
  licensed:
    headings: [License Required, is_licensed, "Regulated?", LIC_REQ]
    values: flag
    called: [licence requirement, licensing, regulated status]
    ask: [do @ need a licence or not, are @ regulated or not, must @ be registered or not, is a permit needed for @ or not]
    is: [need a licence, are regulated, require a license to practise]
    before: [licensed, regulated]
  remote:
    headings: [Teleworkable, can_work_remotely, WFH, "Remote possible?"]
    values: flag
    called: [telework, remote option, home working]
    ask: [can @ work from home or not, are @ remote or on site, must @ go in or can they stay home, is telework open to @ or not]
    is: [can be done from home, allow remote work, are teleworkable]
    is_not: [must be done on site]
    before: [remote-friendly, work-from-home]
absent:
  - what do female @ earn compared with male ones
  - how much overtime pay do @ get
  - how many @ are self-employed
  - what percent of @ are union members
  - how much does the licence for @ cost
  - how old are @ on average
  - which job is the most dangerous
  - which state has the most @
  - how happy are @ with their work
  - when do @ usually retire
questions:
  - "what do {name} make a year | list annual"
  - "{name} hourly | list hourly"
  - "My son is thinking of joining the {name}. What would he start on? | list starting"
  - "how many women are {name} | list women"
  - "how many men work as {name}? | list men"
  - "{soc} is what job | list name"
  - "what schooling do {name} need | list education"
  - "who bargains for the {field} sector | list union"
  - "careers I can get into with just {education: high school} | list name"
  - "{field: tech} jobs that can be {remote yes: done from home} | list name"
  - "list the {licensed yes: regulated} professions in {field} | list name"
  - "which fields have jobs needing a {education: PhD} | list field"
  - "SOC codes for everything under {field: construction} or {or field: transport} | list soc"
  - "what trades does {union} represent | list name"
  - "how many occupations are in {field: healthcare} | count"
  - "how many professions need an {education: apprenticeship} | count"
  - "{field}, {education}, count of occupations | count"
  - "number of careers where you {licensed yes: need a licence} | count"
  - "how many job titles contain {name contains} | count"
  - "For the careers fair: how many {field: creative} occupations allow {remote yes: remote work}? | count"
  - "how many occupations employ more than {women >} women | count"
  - "what percent of professions want a {education: master's} | share"
  - "pays over ${hourly >} an hour for under {hours <} hours a week? | list name"
  - "jobs with a salary between {annual >=} and {annual <=} | list name"
  - "growing at least {growth >=}% with {openings >=} or more vacancies, which ones | list name"
  - "who gets more per year, {name} or {or name} | top name by annual"
  - "{field} work that doesn't need a {licensed no: license} | list name"
  - "how many occupations can't be {remote no: done remotely} | count"
  - "best salary outside {field !=: law} and {field !=: finance}, which job | top name by annual"
  - "which ones have no {hourly empty: hourly rate} listed | list name"
  - "how many {field} careers don't call for a {education !=: bachelor's} | count"
  - "worst paid job by the hour | bottom name by hourly"
  - "what's the highest starting salary in {field} | max starting"
  - "{top} fastest growing careers | top name by growth"
  - "which sector employs the most women overall | top field by sum women"
  - "who works the longest hours | top name by hours"
  - "which qualification leads to the best salary on average | top education by average annual"
  - "how many men work in {field: construction} altogether | sum men"
  - "total vacancies across {field: teaching} | sum openings"
  - "how many different sectors have {remote yes: work-from-home} jobs | distinct field"
  - "how much more do {name} get an hour than {or name} | difference hourly"
  - "do {name} need a {licensed yes: licence} | yesno"
  - "is there any {field} job that starts above {starting >} dollars | yesno"
  - "are {name} counted under {field}? | yesno"
  - "why are {name} paid so little | cannot"
