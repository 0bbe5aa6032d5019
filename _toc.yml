format: jb-book
root: book/index
parts:
  - caption: Chapters
    chapters:
      - file: book/00-one-die
      - file: book/01-two-dice
      - file: book/02-triangle
      - file: book/03-more-dice
      - file: book/04-averages
      - file: book/05-psycho-dice
      - file: book/06-a-quarter
      - file: book/07-given-that
      - file: book/08-which-die
      - file: book/09-trees-and-tables
      - file: book/10-is-it-fair
      - file: book/11-your-own-game
  - caption: Exam questions
    chapters:
      - file: book/exam-1-chance
      - file: book/exam-2-trees
      - file: book/exam-3-sets
  - caption: Write the code
    chapters:
      - file: book/python-1-roll
      - file: book/python-2-count
      - file: book/python-3-show
      - file: book/workbench
      - file: book/project
      - file: book/project-starter
      - file: book/project-example
  - caption: Practise and look up
    chapters:
      - file: book/practice
      - file: book/homework
      - file: book/calculator
      - file: book/glossary
      - file: book/reference
      - file: book/source
      - file: book/credits
  - caption: For teachers
    chapters:
      - file: book/teachers/index
      - file: book/teachers/unit
      - file: book/teachers/homework
      - file: book/teachers/class
      - file: book/teachers/papers
      - file: book/your-own-copy
  - caption: Lesson plans
    chapters:
      - glob: book/teachers/plans/*
