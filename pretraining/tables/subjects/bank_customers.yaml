tables: [bank_customers, Churn_Modelling, bank-full, retail clients, CUST_MASTER, account holders]
rows: [customer/customers, client/clients, account holder/account holders, person/people, depositor/depositors]
who: true
columns:
  name:
    headings: [Customer Name, client_name, Account Holder, fullName, CUSTNM]
    values: person
    called: [name, customer name, full name]
  id:
    headings: [CustomerId, CLIENTNUM, cust_no, CIF, Customer.ID]
    values: code C9999999
    called: [customer number, id, client number]
    ask: [what number is @ filed under, what do I key in to find @, which reference does @ have, how is @ identified in the system]
    is: ["have the number #", "are filed under #", "have the id #"]
  age:
    headings: [Age, Customer_Age, ageYears, AGE_YRS]
    values: number 18 88
    called: [age, age in years, years of age]
    ask: [how old is @, what age is @, how many years old is @, how young is @]
    is: [are ~ years old, are aged ~, are ~ years of age]
    more: ["are older than #"]
    less: ["are younger than #"]
    most: [oldest, eldest]
    least: [youngest]
  job:
    headings: [Occupation, job, Profession, employment_type, OCCUP]
    values: [Teacher, Technician, Manager, Student, Retired=retiree=pensioner, Entrepreneur=business owner, Nurse, Farmer, Self-employed=freelancer, Unemployed=jobless, Engineer]
    called: [occupation, job, profession, line of work]
    ask: [what does @ do, what does @ do for a living, what does @ work as, how does @ earn a living]
    is: ["work as a #", "are down as #", "make a living as a #"]
    before: true
  marital:
    headings: [Marital Status, marital, civilStatus, MARSTAT]
    values: [Married, Single=unmarried, Divorced=divorcee, Widowed=widow, Separated]
    called: [marital status, civil status, relationship status]
    ask: [is @ married or single, what is the family situation of @, is @ single or attached, where does @ stand on marriage]
    is: ["are #", "are recorded as #", "say they are #"]
    before: true
  branch:
    headings: [Branch, home_branch, branchName, Servicing Office, BR]
    values: city
    called: [branch, home branch, office]
    ask: [where does @ bank, which office looks after @, where is the account of @ held, which location serves @]
    is: ["bank in #", "are served by the # office", "hold their account in #"]
    before: true
  manager:
    headings: [Branch Manager, branch_mgr, branchHead, Head of branch]
    values: person
    called: [branch manager, head of branch, manager]
    ask: [who runs the branch of @, who is in charge where @ banks, who heads the office that serves @, who is the boss at the branch of @]
    is: ["bank at a branch run by #", "come under #", "use an office headed by #"]
    belongs: branch
  checking:
    headings: [Checking Balance, current_acct_bal, Current Account, chkBal]
    values: number 0.00 42000.00 $
    called: [checking balance, current account balance, everyday balance]
    ask: [how much does @ have in checking, what is in the current account of @, how much is in the everyday account of @, what does @ have for day-to-day spending]
    is: [have ~ in checking, keep ~ in their current account, hold ~ in their everyday account]
    more: ["have more in checking than #"]
    less: ["keep less in their current account than #"]
    most: [=have the most in checking]
    least: [=have the least in their current account]
    total: [how much do * have in checking, what sits in the current accounts of *]
  savings:
    headings: [Savings Balance, savings_bal, Savings (USD), savBal]
    values: number 0 350000 $
    called: [savings, savings balance, nest egg]
    ask: [how much has @ saved, what has @ put aside, how much does @ have tucked away, how big is the nest egg of @]
    is: [have ~ saved up, have ~ put aside, have ~ tucked away]
    is_not: [have no savings]
    more: ["have more put aside than #"]
    less: ["saved/save less than #"]
    most: [=saved/save the most, =have the most put aside]
    least: [=have the least put aside]
    total: [how much have * saved, what have * put aside between them]
  debt:
    headings: [Loan Balance, outstanding_debt, amtOwed, Borrowing]
    values: number 0 280000 $
    called: [debt, loan balance, amount owed, borrowing]
    ask: [how much does @ owe, what does @ still have to pay back, how deep in the red is @, what is left to repay for @]
    is: [owe ~, have ~ left to repay, owe us ~]
    is_not: [have no debt, owe nothing]
    more: ["owe more than #"]
    less: ["owe less than #"]
    most: [most indebted, =owe the most]
    least: [=owe the least]
    total: [how much do * owe us, what is left to repay for *]
  income:
    headings: [EstimatedSalary, annual_income, Income, Yearly Earnings, INC]
    values: number 12000 220000 $
    called: [income, salary, earnings, pay]
    ask: [how much does @ make, what does @ earn, what is @ paid, what does @ bring in a year]
    is: [earn ~, make ~ a year, are paid ~]
    more: ["earn more than #"]
    less: ["make less than #"]
    most: [best paid, highest earning]
    least: [lowest paid, =earn the least]
    total: [what do * earn between them]
  score:
    headings: [CreditScore, fico, Credit Rating, bureau_score]
    values: number 350 850
    called: [credit score, credit rating, FICO, score]
    ask: [how creditworthy is @, how good is the credit of @, what does the bureau give @, how does @ rate as a borrower]
    is: [score ~, are rated ~, have credit of ~]
    more: ["have better credit than #"]
    less: ["have worse credit than #"]
    most: [most creditworthy, =have the best credit]
    least: [least creditworthy, =have the worst credit]
  opened:
    headings: [Customer Since, date_opened, Account Opened, onboardDt]
    values: date 1998 2024
    called: [opening date, join date, sign-up date]
    ask: [when did @ join, since when has @ banked with us, when did @ sign up, when did @ become a customer]
    is: [joined/join ~, signed/sign up ~, came/come to us ~, opened/open their account ~]
    more: ["joined/join later than #"]
    less: ["signed/sign up earlier than #"]
    most: [newest, =joined/join most recently]
    least: [longest standing, =joined/join first]
  closed:
    headings: [Date Closed, closed_on, Exit Date, churnDt]
    values: date 2018 2025
    called: [closing date, exit date, leaving date]
    ask: [when did @ leave, when did we lose @, when did @ shut the account, when did @ stop banking with us]
    is: [left/leave ~, shut/shut their account ~, churned/churn ~, walked/walk away ~]
    is_not: [are still with us, are still customers]
    more: ["left/leave later than #"]
    less: ["left/leave earlier than #"]
    most: [=left/leave most recently]
    least: [=left/leave first]
  card:
    headings: [HasCrCard, credit_card, "Credit Card?", CC_HOLDER]
    values: flag
    called: [credit card status, card flag, cardholder status]
    ask: [does @ have a credit card, is @ a cardholder, did we issue @ a card, does @ carry our card]
    is: [have a credit card, are cardholders, carry our card]
    is_not: [have no credit card]
    before: [card-holding]
  defaulted:
    headings: [default, has_defaulted, "In Arrears?", DEFAULT_FLG]
    values: flag
    called: [default status, arrears flag, delinquency]
    ask: [is @ behind on payments, has @ defaulted, is @ in arrears, did @ miss repayments]
    is: [are in default, are behind on payments, are in arrears]
    is_not: [are in good standing, are up to date]
    before: [delinquent, defaulting]
absent:
  - what is the credit limit of @
  - what interest rate does @ get on savings
  - when did @ last log in
  - what does the spouse of @ earn
  - when did @ take out the loan
  - how many children does @ have
  - what is @'s phone number
  - what level of education does @ have
  - which customer complains the most
  - how many clients use the mobile app
questions:
  - "how much has {name} got put away | list savings"
  - "{id} - who's that? | list name"
  - "what does {name} do for work | list job"
  - "Before I call {name}, what do they still owe us? | list debt"
  - "{name} fico | list score"
  - "when did we lose {name} | list closed"
  - "who runs the {branch} office | list manager"
  - "how long's {name} been with us, i mean since what date | list opened"
  - "which {job: teachers} bank in {branch} | list name"
  - "names of everyone {defaulted yes: behind on payments} | list name"
  - "{marital: divorced} clients with a {card yes: credit card} | list name"
  - "who signed up in {opened year} and left in {closed year}? | list name"
  - "for the mailing, get me the customer numbers of {job: students} or {or job: retirees} | list id"
  - "where do our {job: farmers} bank | list branch"
  - "how many {job: pensioners} do we have | count"
  - "how many people walked away in {closed year}? | count"
  - "{branch} {card yes: cardholders}, count | count"
  - "number of {marital: married} {job: engineers} | count"
  - "how many new sign-ups {opened month} | count"
  - "Risk team wants a count of clients {defaulted yes: in arrears} at {branch} | count"
  - "how many depositors come under {manager} | count"
  - "what percentage of clients are {card yes: cardholders} | share"
  - "under {age <} years old and making more than ${income >}: who | list name"
  - "how many score between {score >=} and {score <=} | count"
  - "clients with {checking >=} or more sitting in their current account | list name"
  - "who owes over {debt >} but has less than {savings <} saved? | list name"
  - "which {job: managers} don't have a {card no: credit card} | list name"
  - "how many have no {debt empty: debt} at all | count"
  - "customers with a blank {score empty: credit score} | list name"
  - "count everybody outside {branch !=} who isn't {marital !=: married} | count"
  - "average income of people not {defaulted no: in default} | average income"
  - "who owes us the most | top name by debt"
  - "what's the worst credit score among {job: nurses} | min score"
  - "{top} biggest savers in {branch} | top name by savings"
  - "which branch has the most customers {defaulted yes: in default}? | top branch by count"
  - "our longest-standing client | bottom name by opened"
  - "who's older, {name} or {or name} | top name by age"
  - "total in checking at {branch} | sum checking"
  - "how old are the {job: entrepreneurs} on average | average age"
  - "how many branches are there | distinct branch"
  - "mean savings by occupation | each job by average savings"
  - "does {name} have a {card yes: credit card} | yesno"
  - "is {name} {marital: married}? | yesno"
  - "got any {job: students} owing more than ${debt >}? | yesno"
  - "why did {name} close their account | cannot"
