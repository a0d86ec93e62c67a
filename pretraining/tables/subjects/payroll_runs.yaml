tables: [payroll_runs, payroll register, payslips_2024, PAY_HIST, Wages journal, citywide_payroll]
rows: [payslip/payslips, paycheck/paychecks, payroll entry/payroll entries, pay stub/pay stubs, wage payment/wage payments]
events: true
columns:
  slip:
    headings: [Payslip No, check_number, payslipId, Advice Nr, CHKNO]
    values: code PS-99999
    called: [payslip number, check number, reference, slip id]
    ask: [what number does @ have, what is @ filed under, what do I quote for @, how is @ numbered]
    is: ["have the number #", "are filed under #", "carry the reference #"]
  employee:
    headings: [Employee, employee_name, Payee, empName, WORKER]
    values: person
    called: [employee, worker, payee, staff member]
    ask: [who got @, who is @ for, who was @ made out to, whose is @]
    is: ["went/go to #", "are for #", "were made out to #", "belong to #"]
  job:
    headings: [Job Title, title_description, Position, jobClass, OCC]
    values: [Driver, Cleaner, Nurse, Electrician, Cashier, Clerk, Cook=chef, Security Guard=guard, Mechanic, Supervisor, Porter]
    called: [job, job title, position, occupation]
    ask: [what does the person on @ do, what line of work is @ for, what is the payee of @ employed as, which trade was paid on @]
    is: ["went/go to a #", "are for someone working as a #", "pay a #"]
    before: true
    belongs: employee
  department:
    headings: [Department, cost_centre, Agency Name, deptName, DEPT]
    values: [Operations, Transport, Facilities, Catering, Warehouse, Administration=admin, Retail, Public Works, Parks]
    called: [department, cost centre, team, unit]
    ask: [whose budget does @ come out of, which team is @ charged to, what part of the business pays for @, where is @ booked]
    is: ["are charged to #", "come out of the # budget", "are booked to #"]
    before: true
    belongs: employee
  paid:
    headings: [Pay Date, check_date, paidOn, Payment Date, PAYDT]
    values: date 2022 2025
    called: [pay date, payday, payment date]
    ask: [when did @ go out, when did the money for @ land, what day was @ issued, when did @ hit the bank]
    is: [went/go out ~, were issued ~, hit/hit the bank ~, were paid ~]
    more: ["went/go out later than #"]
    less: ["were issued earlier than #"]
    most: [latest, most recent]
    least: [earliest, oldest]
  start:
    headings: [Period Start, pay_period_begin, periodFrom, PP.Start]
    values: date 2022 2025
    called: [period start, first day of the period, from date]
    ask: [when does the period of @ begin, from what day does @ run, what is the first day covered by @, when did the stretch covered by @ open]
    is: [cover a period beginning ~, have a period that opened ~, have a first day ~]
    more: ["have a period that began later than #"]
    less: ["have a period that began earlier than #"]
    most: [=have the latest period start]
    least: [=have the earliest period start]
  end:
    headings: [Period End, pay_period_end, periodTo, PP.End]
    values: date 2022 2025
    called: [period end, last day of the period, cut-off date]
    ask: [when does the period of @ finish, up to what day does @ run, what is the last day covered by @, when was the cut-off for @]
    is: [cover a period finishing ~, have a period that closed ~, were cut off ~]
    more: ["have a period that closed later than #"]
    less: ["were cut off earlier than #"]
    most: [=have the latest cut-off]
    least: [=have the earliest cut-off]
  hours:
    headings: [Regular Hours, reg_hrs, Basic Hrs, stdHours]
    values: number 20 176
    called: [regular hours, normal hours, basic hours, standard time]
    ask: [how much normal time is on @, how many ordinary hours does @ cover, how much standard time was clocked for @, how long did they work on @ before overtime]
    is: [cover ~ ordinary hours, show ~ hours of normal time, have ~ basic hours]
    more: ["show more normal time than #"]
    less: ["cover fewer ordinary hours than #"]
    most: [=show the most normal time]
    least: [=cover the fewest ordinary hours]
    total: [how much normal time is on *, how many ordinary hours do * cover]
  overtime:
    headings: [Overtime Hours, ot_hrs, OT, overtimeHrs]
    values: number 0 42
    called: [overtime, overtime hours, extra hours, OT]
    ask: [how much extra time is on @, how many additional hours were put in for @, how much did they work late on @, how many hours over contract does @ show]
    is: [show ~ extra hours, include ~ hours of overtime, have ~ additional hours]
    is_not: [include no overtime]
    more: ["show more extra time than #"]
    less: ["include less overtime than #"]
    most: [=show the most extra hours]
    least: [=include the least overtime]
    total: [how much extra time was worked across *, how many additional hours are on *]
  rate:
    headings: [Hourly Rate, pay_rate, Rate ($/hr), ratePerHour]
    values: number 12.00 58.00 $
    called: [hourly rate, rate, hourly wage, pay per hour]
    ask: [what was an hour worth on @, how much an hour was @ worked out at, what did they get per hour on @, what does @ pay by the hour]
    is: [pay ~ an hour, were worked out at ~ per hour, are based on ~ hourly]
    more: ["pay more an hour than #"]
    less: ["pay less per hour than #"]
    most: [=pay the most per hour]
    least: [=pay the least an hour]
  gross:
    headings: [Gross Pay, gross_amt, Total Earnings, grossPay, Pay before deductions]
    values: number 500.00 9500.00 $
    called: [gross pay, gross, earnings, pay before tax]
    ask: [how much was @ before tax, what was earned on @, what does @ come to before deductions, what is the pre-tax figure on @]
    is: [come to ~ before tax, show earnings of ~, were ~ before deductions]
    more: ["come to more before tax than #"]
    less: ["show lower earnings than #"]
    most: [=are highest before tax, =show the highest earnings]
    least: [=are lowest before tax]
    total: [what do * come to before tax, how much was earned on *, what is the wage bill for *]
  tax:
    headings: [Tax, income_tax, PAYE, Fed Withholding, taxWithheld]
    values: number 40.00 2600.00 $
    called: [tax, income tax, withholding, tax deducted]
    ask: [how much was withheld from @, what did the taxman take from @, how much of @ went to the government, what was held back for the revenue on @]
    is: [had/have ~ withheld, lost/lose ~ to the taxman, were taxed ~]
    more: ["were taxed more than #"]
    less: ["had/have less withheld than #"]
    most: [most heavily taxed, =had/have the most withheld]
    least: [least taxed]
    total: [how much was withheld from *, what did the taxman get from *]
  pension:
    headings: [Pension, retirement_contrib, Super, pensionDed]
    values: number 0.00 700.00 $
    called: [pension, retirement contribution, pension deduction]
    ask: [how much of @ went towards retirement, what was put aside for old age on @, how much was paid into the scheme from @, what did @ add to the retirement pot]
    is: [put/put ~ towards retirement, paid/pay ~ into the scheme, added/add ~ to the retirement pot]
    is_not: [have no pension deduction]
    more: ["put/put more towards retirement than #"]
    less: ["paid/pay less into the scheme than #"]
    most: [=put/put the most towards retirement]
    least: [=paid/pay the least into the scheme]
    total: [how much went towards retirement from *]
  net:
    headings: [Net Pay, net_amt, Take Home, netPay, Pay after deductions]
    values: number 400.00 7000.00 $
    called: [net pay, take-home pay, net, pay after tax]
    ask: [how much was @ after tax, what did they take home from @, what was left of @ after deductions, how much of @ ended up in their pocket]
    is: [come to ~ after tax, left/leave ~ to take home, were ~ after deductions]
    more: ["come to more after tax than #"]
    less: ["left/leave less to take home than #"]
    most: [=are highest after tax, =left/leave the most to take home]
    least: [=are lowest after tax]
    total: [what do * come to after tax, how much was taken home from *]
  method:
    headings: [Payment Method, pay_method, Paid Via, disbType]
    values: [Direct Deposit=bank transfer, Cheque=paper check, Cash, Pay Card=prepaid card, Wire]
    called: [payment method, way of paying, payment type]
    ask: [how was @ paid, how did the money for @ reach them, in what form did @ go out, how did we send @]
    is: ["were paid by #", "went/go out as #", "were sent via #"]
    before: true
  approved:
    headings: [Approved, is_approved, "Signed Off?", APPR]
    values: flag
    called: [approval, sign-off, approval status]
    ask: [was @ signed off, has @ been okayed, did @ get the go-ahead, is @ authorised]
    is: [were signed off, are approved, got/get the go-ahead]
    is_not: [are awaiting sign-off, are unapproved]
    before: [approved, signed-off]
absent:
  - what is the overtime rate on @
  - how many sick hours are on @
  - how much health insurance came off @
  - who signed off @
  - what is the year-to-date gross on @
  - which bank account did @ go into
  - how big was the bonus on @
  - when was the employee on @ hired
  - how many staff are in the union
  - what's the average age of the people we pay
questions:
  - "what did {employee} take home on {paid day} | list net"
  - "{slip} before tax | list gross"
  - "how many extra hours are on {slip}? | list overtime"
  - "{employee} is querying their {paid month} slip, how much got withheld? | list tax"
  - "what's {employee} on per hour | list rate"
  - "first day covered by {slip} | list start"
  - "and {slip} runs up to when? | list end"
  - "what does {employee} do here | list job"
  - "who gets paid by {method} | list employee"
  - "which {job: drivers} were paid in {paid month}? | list employee"
  - "slip numbers still {approved no: awaiting sign-off} | list slip"
  - "List the paydays for {employee} in {paid year} | list paid"
  - "people in {department} or {or department} with a {pension filled: pension deduction} recorded | list employee"
  - "period ending {end day}, {department}: give me the references | list slip"
  - "how many paychecks went out on {paid day} | count"
  - "how many times have we paid {employee} | count"
  - "no. of {method: cash} payments, {paid year} | count"
  - "count stubs for {job: nurses} that are {approved yes: signed off} | count"
  - "how many slips come out of the {department} budget? | count"
  - "Auditor asks how many entries have a period beginning in {start month} | count"
  - "{department} payslips sent by {method} in {paid monthname}, how many | count"
  - "what percent of payments go by {method} | share"
  - "who put in more than {overtime >} extra hours | list employee"
  - "slips between ${net >=} and ${net <=} after tax | list slip"
  - "which {job: cleaners} get less than {rate <} dollars an hour? | list employee"
  - "how many since {paid >= month} were over {gross >} before deductions | count"
  - "who has no {pension empty: pension} taken off | list employee"
  - "how many {paid month} slips haven't been {approved no: approved} | count"
  - "total gross, not counting {department !=} | sum gross"
  - "which entries have the {tax empty: tax} field blank | list slip"
  - "{job: mechanics} not paid by {method !=}, names | list employee"
  - "who had the biggest single take-home | top employee by net"
  - "lowest hourly wage we pay a {job} | min rate"
  - "which team racks up the most overtime altogether | top department by sum overtime"
  - "when was {employee} last paid? | max paid"
  - "{top} earners by total gross in {paid year} | top employee by sum gross"
  - "which job pays worst per hour on average | bottom job by average rate"
  - "how many normal hours did {employee} work in all of {paid year} | sum hours"
  - "avg take home for {job: cooks} | average net"
  - "how many different people were paid in {paid month} | distinct employee"
  - "tax withheld, totalled per department | each department by sum tax"
  - "did {employee} get paid in {paid month}? | yesno"
  - "is {slip} {approved yes: signed off} yet | yesno"
  - "anyone in {department} on over ${rate >} an hour, yes or no | yesno"
  - "why is {employee}'s pay lower than usual | cannot"
