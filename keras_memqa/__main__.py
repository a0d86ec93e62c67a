from keras_memqa.cli import main

main()
